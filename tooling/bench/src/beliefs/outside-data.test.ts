// Reads outside data, with the benchmark's readers. The benchmark times the same work.
import { governAll } from "@nomos/endoxa-governance";
import { sharedData } from "@nomos/test-kit";
import { expect, test } from "vitest";
import { readBeliefBank, repaired, score } from "./beliefbank.js";
import { folioVerdict, readFolio } from "./folio.js";

const folder = sharedData("beliefs");

test.skipIf(!folder)("FOLIO's well-formed problems get the reference verdicts", () => {
  const problems = readFolio(folder);
  expect(problems).toHaveLength(199);
  expect(problems.map(folioVerdict)).toEqual(problems.map(({ reference }) => reference));
});

test.skipIf(!folder)("BeliefBank's labels are left alone, and a model's answers repaired", () => {
  const bank = readBeliefBank(folder);
  for (const beliefs of bank.labels) {
    expect(governAll(beliefs, bank.constraints)).toMatchObject({ consistentAfter: true, ops: [] });
  }
  const { f1, violated } = score(repaired(bank), bank);
  expect(violated).toBe(0);
  expect(f1).toBeGreaterThanOrEqual(90);
});
