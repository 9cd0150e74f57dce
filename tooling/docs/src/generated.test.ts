import { readFileSync } from "node:fs";
import { join } from "node:path";
import { jsonSchemas, packs } from "@nomos/phronesis-guard";
import { sharedData, workspaceRoot } from "@nomos/test-kit";
import { Ajv } from "ajv";
import { expect, test } from "vitest";
import { generatedFiles } from "./generated.js";

test.each(generatedFiles().map(([path, text]) => ({ path, text })))(
  "$path is up to date",
  ({ path, text }) => {
    const stored = readFileSync(join(workspaceRoot, path), "utf8");
    expect(stored === text, "run `pnpm --filter @nomos/docs generate`").toBe(true);
  },
);

const ajv = new Ajv({ strictTypes: false, strictTuples: false });
for (const [name, schema] of Object.entries(jsonSchemas())) ajv.addSchema(schema, name);
const faults = (name: string, json: unknown) => (ajv.validate(name, json) ? [] : ajv.errors);
const rule = { id: "a", when: [{ or: [{ not: { my_fact: "x" } }] }], then: { warn: "No." } };

test.each([
  [
    "rules",
    JSON.parse(JSON.stringify({ $schema: "x", rules: packs.flatMap((pack) => pack.rules) })),
  ],
  ["rules", [rule]],
  [
    "rules",
    [
      {
        id: "a",
        conditions: [{ predicate: "p" }],
        actions: [{ action_type: "log", params: ["m"] }],
      },
    ],
  ],
  ["journey", packs.find(({ name }) => name === "journey")?.files?.["journey.json"]],
  ["loader", { version: 1, layers: [{ name: "team", path: "~/rules.json", optional: true }] }],
  ["toolchains", [{ id: "make", matches: "^make", compile_fail: ["Error"] }]],
  ["bugs", [{ bug_id: "7", test: "parses", status: "fixed" }]],
  ["context", { hard_max_bytes: 100 }],
])("the schema of %s takes a good file", (name, json) => {
  expect(faults(name, json)).toEqual([]);
});

test.each([
  ["rules", [{ ...rule, prority: 1 }]],
  ["rules", [{ ...rule, phase: "before" }]],
  ["rules", [{ ...rule, then: { deny: "No." } }]],
  ["rules", [{ ...rule, then: { warn: "No.", block: "No." } }]],
  ["rules", [{ ...rule, when: [] }]],
  ["rules", [{ ...rule, when: [{ code_matches: "eval($A)" }] }]],
  ["rules", [{ ...rule, examples: { fires: [{ content: "" }] } }]],
  ["rules", [{ id: "a", then: rule.then }]],
  ["journey", { taggers: [{ tag: "a", when: [{ a: 1 }] }] }],
  ["loader", { version: 2, layers: [] }],
  ["toolchains", [{ id: "make" }]],
  ["bugs", [{ bug_id: "7", test: "parses", status: "done" }]],
])("the schema of %s refuses %j", (name, json) => {
  expect(faults(name, json)).not.toEqual([]);
});

const existing = sharedData("guard/existing-project");

test.skipIf(!existing).each(["rules", "journey"])(
  "outside data: the original's %s.json fits",
  (name) => {
    expect(faults(name, JSON.parse(readFileSync(`${existing}/${name}.json`, "utf8")))).toEqual([]);
  },
);
