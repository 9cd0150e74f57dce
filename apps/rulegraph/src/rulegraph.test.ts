import { readdirSync } from "node:fs";
import { join } from "node:path";
import { runNode, scratch, writeFiles } from "@nomos/test-kit";
import { expect, test } from "vitest";

const bin = join(import.meta.dirname, "../dist/rulegraph.js");
const cliIn =
  (cwd) =>
  (line, ...more) =>
    runNode(bin, [...line.split(" "), ...more], { cwd });

test("from a rulebook to a gate", async () => {
  const root = scratch({
    "book.md":
      "# Old\nRefunds take 30 days.\n# New [refund]\nThis supersedes book.old.\n# Dogs\nDogs wait outside.",
  });
  const cli = cliIn(root);
  const json = async (...args) => JSON.parse((await cli(...args, "--json")).stdout);
  expect(await json("import book.md --sections --infer-edges")).toMatchObject({
    rule_count: 3,
    edge_count: 1,
  });
  expect((await json("query refunds")).result).toMatchObject({
    provenance: ["book.new"],
    superseded: ["book.old"],
  });
  expect(await json("coverage")).toMatchObject({ dead_rules: ["book.dogs", "book.old"] });
  expect((await cli("gate --action refund")).status).toBe(1);
  await cli("add-rule pay --tag refund --effect permit", "Agents may pay.");
  expect(await cli("gate --action refund")).toMatchObject({
    status: 0,
    stdout: 'PASS: "refund" is permitted by pay.\n',
  });
  await cli("add-edge book.old book.new supersedes");
  expect(await cli("conflicts")).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("direct_contradiction"),
  });
  writeFiles(root, { "book.md": "# Dogs\nDogs may enter." });
  await cli("import book.md --sections --replace");
  expect(await json("status")).toMatchObject({ rule_count: 2, edge_count: 0, result_count: 1 });
});

test.each([
  "conflicts",
  "gate",
  "import prose.md",
  "add-rule a b --confidence 7",
  "gate-logprob prose.md",
])("%s exits 2 with one line, and creates nothing", async (line) => {
  const root = scratch({ "prose.md": "No rules here." });
  const { status, stdout, stderr } = await cliIn(root)(line);
  expect([status, (stdout + stderr).split("\n").length, readdirSync(root)]).toEqual([
    2,
    2,
    ["prose.md"],
  ]);
});

test("gate-logprob gates a saved response", async () => {
  const cli = cliIn(
    scratch({ "r.json": { choices: [{ logprobs: { content: [{ token: "a", logprob: -2 }] } }] } }),
  );
  expect((await cli("gate-logprob r.json")).status).toBe(1);
  expect((await cli("gate-logprob r.json --min-mean-logprob -3")).status).toBe(0);
});
