// Reads outside data. The benchmark solves every problem; this gives each a little work.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { sharedData } from "@nomos/test-kit";
import { expect, test } from "vitest";
import { parseDimacs, parseSmtLib, parseTptp } from "../index.js";
import { solverWith } from "../problems.fixture.js";

const folder = sharedData("solver");

test.skipIf(!folder).each([
  ["dimacs", parseDimacs, 12],
  ["smtlib", (text) => parseSmtLib(text)[0], 20],
  ["tptp", parseTptp, 44],
])("never gives the opposite answer on the small %s problems", (set, parse, least) => {
  const read = (file) => readFileSync(join(folder, file), "utf8");
  const decided = JSON.parse(read("expected.json")).filter(({ file, expected }) => {
    const text = file.startsWith(set) ? read(file) : "";
    if (text === "" || text.length > 100_000) return false;
    const solver = solverWith(parse(text).formulas.map(({ expr }) => expr));
    const verdict = solver.check([], { maxConflicts: 1000 }).toLowerCase();
    expect([expected, "unknown"], file).toContain(verdict);
    return verdict === expected;
  });
  expect(decided.length).toBeGreaterThanOrEqual(least);
});
