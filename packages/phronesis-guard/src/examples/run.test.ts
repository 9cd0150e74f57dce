import { existsSync, readdirSync } from "node:fs";
import { scratch } from "@nomos/test-kit";
import { expect, test } from "vitest";
import { packs } from "../packs/table.js";
import { projectAt } from "../project.js";
import { testRules } from "./run.js";

const env = { HOME: "/home/user", PATH: process.env.PATH };

test("every starter rule has examples of both kinds, and passes them", async () => {
  const rules = packs.flatMap((pack) => pack.rules);
  const lacking = rules.filter(
    ({ examples }) => !examples?.fires?.length || !examples.passes?.length,
  );
  expect(lacking.map(({ id }) => id)).toEqual([]);
  const files = packs.flatMap((pack) => Object.entries(pack.files ?? {}));
  const root = scratch({
    ".phronesis/rules.json": { rules },
    ...Object.fromEntries(files.map(([name, json]) => [`.phronesis/${name}`, json])),
  });
  const { results, untested } = await testRules(projectAt(root), { env });
  expect(results.filter(({ outcome }) => outcome !== "ok")).toEqual([]);
  expect(untested).toEqual([]);
});

test("tells a miss from a false alarm, and touches nothing", async () => {
  const outside = scratch();
  const rule = {
    id: "no-touch",
    when: [{ bash_command_matches: "touch" }],
    then: { block: "Hands off." },
    examples: {
      fires: [{ command: `touch ${outside}/ran` }, { command: "git push -f" }],
      passes: [
        { command: "echo untouched" },
        { command: "ls", files: { [`${outside}/made`]: "" } },
      ],
    },
  };
  const other = { id: "other", when: [{ bash_command_matches: "push" }], then: { block: "No." } };
  const root = scratch({ ".phronesis/rules.json": [rule, other] });
  const { results, totals, untested } = await testRules(projectAt(root), { env });
  expect(results.map(({ outcome }) => outcome)).toEqual(["ok", "miss", "false_alarm", "error"]);
  expect(totals).toEqual({ passed: 1, misses: 1, false_alarms: 1, errors: 1 });
  expect(untested).toEqual(["other"]);
  expect(readdirSync(outside)).toEqual([]);
  expect(existsSync(`${root}/.phronesis/log.jsonl`)).toBe(false);
});

test("an example may give a file's earlier text, before the tool or after it", async () => {
  const rules = ["pre", "post"].map((phase) => ({
    id: phase,
    phase,
    when: [{ code_matches: ["python", "eval($A)"] }],
    then: { warn: "Do not evaluate $A." },
    examples: {
      fires: [{ path: "a.py", content: "eval(x)" }],
      passes: [{ path: "a.py", content: "\neval(x)", files: { "a.py": "eval(x)" } }],
    },
  }));
  const { totals, results } = await testRules(
    projectAt(scratch({ ".phronesis/rules.json": rules })),
  );
  expect(totals.passed).toBe(4);
  expect(results[0]?.message).toBe("Do not evaluate x.");
});
