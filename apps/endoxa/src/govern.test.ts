import { expect, test } from "vitest";
import { DOOR, endoxaIn } from "./endoxa.fixture.js";

const belief = (atom, confidence) => ({
  id: atom,
  atom,
  truth_value: true,
  confidence,
  stance: "asserted",
});
const CONFLICT = {
  beliefs: [belief("open(a)", 0.9), belief("shut(a)", 0.6)],
  rules: [{ name: "door", axiom: DOOR, confidence: 1, defeasible: false }],
  hard_axioms: [],
  functional_predicates: [],
};
const ops = [
  {
    op: "retract",
    target: "shut(a)",
    target_kind: "atom",
    truth_value: false,
    actor: "governance",
  },
  { op: "confirm", target: "open(a)", reason: "revision_survived" },
];
const govern = (input, ...flags) =>
  endoxaIn({ "case.json": input }).endoxa("govern", "case.json", ...flags);

test.each([
  [{ beliefs: CONFLICT.beliefs }, [], 0, { consistent: true, ops: [] }],
  [CONFLICT, [], 1, { consistent: false, ops }],
  [CONFLICT, ["--all"], 1, { consistent_after: true, ops }],
  [CONFLICT, ["--all", "--timeout-ms", "0"], 2, { consistent_after: null, ops: [] }],
])("case %# gives its outcome in the stored forms", async (input, flags, status, outcome) => {
  const result = await govern(input, "--json", ...flags);
  expect([result.status, JSON.parse(result.stdout)]).toMatchObject([status, outcome]);
});

test.each([
  ['{"beliefs": [', "case.json"],
  [{ ...CONFLICT, hardAxioms: [] }, "hardAxioms"],
  [{ beliefs: [belief("p", 1), belief("Q", 1)] }, "case.json: input.beliefs[1]: line 1, column 1"],
])("bad input %# is named, with exit 2", async (input, message) => {
  expect(await govern(input)).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});

test("a stance is read in any letter case", async () => {
  const beliefs = CONFLICT.beliefs.map((each) => ({ ...each, stance: "Asserted " }));
  const { stdout } = await govern({ ...CONFLICT, beliefs }, "--json");
  expect(JSON.parse(stdout)).toMatchObject({ ops });
});
