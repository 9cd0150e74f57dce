import { eq, int, parseFof } from "@nomos/endoxa-solver";
import { expect, test } from "vitest";
import { belief, beliefs, fof, L, P, rule, X } from "../cases.fixture.js";
import * as g from "../index.js";

const formula = (text) => parseFof(fof(text)).expr;
const [locks, locked, other] = ["![A]: (locked(A) => shut(A))", "locked(a)", "q"].map(formula);
const names = (rules) => rules.map(({ name }) => name);

test("an entailment comes with the premises that it needs", () => {
  expect(g.checkEntailment([other, locks, locked], formula("shut(a)"))).toMatchObject({
    verdict: "ENTAILED",
    premisesStatus: "SAT",
    queryStatus: "UNSAT",
    because: [locks, locked],
  });
  expect(g.checkEntailment([locks], locks).because).toEqual([locks]);
});

test("what is not entailed comes with a counter-model", () => {
  const { verdict, counterModel } = g.checkEntailment([locks, formula("shut(a)")], locked);
  expect(verdict).toBe("NOT_ENTAILED");
  expect([locks, locked].map((each) => counterModel.evaluate(each))).toEqual([true, false]);
});

test("premises that fail, or are not known to hold, entail nothing", () => {
  const premises = [locks, locked, formula("~shut(a)")];
  expect(g.checkEntailment([other, ...premises], other)).toMatchObject({
    verdict: "INCONSISTENT_PREMISES",
    queryStatus: null,
    because: premises,
  });
  expect(g.checkEntailment(premises, other, { maxRounds: 0 })).toMatchObject({
    verdict: "UNKNOWN",
    queryStatus: null,
  });
});

test.each([formula("p(X)"), eq(int("m"), int("n")), int("m"), "p"])(
  "entailment refuses ill-formed input %#",
  (bad) => {
    expect(() => g.checkEntailment([bad], other)).toThrow(g.InvalidArgumentError);
    expect(() => g.checkEntailment([], bad)).toThrow(g.InvalidArgumentError);
  },
);

test("a belief is supported only by beliefs in other atoms", () => {
  const held = [...beliefs("locked(a), ~shut(a)"), { ...belief("locked(a)"), id: "again" }];
  const support = (...args) => g.checkBeliefSupport(held, [locks], ...args);
  expect(support("shut(a)")).toMatchObject({ verdict: "ENTAILED", beliefIds: ["locked(a)"] });
  expect(support("again").verdict).toBe("NOT_ENTAILED");
  expect(support("again", { truthValue: false }).verdict).toBe("ENTAILED");
  expect(() => support("nobody")).toThrow(g.InvalidArgumentError);
  const claims = { one: { atom: "locked(a)" }, two: { atom: "shut(a)", truthValue: false } };
  expect(g.checkAtomSupport(claims, [locks], "shut( a )").beliefIds).toEqual(["one"]);
});

test("a supporting rule is defeasible, and has no stand-in", () => {
  const held = beliefs("paid(o), shipped(o)");
  const supporting = (...rules) => names(g.findSupportingRules(held, { rules }, "shipped(o)"));
  expect(supporting(P(0.5), rule("idle", "q", 0.5))).toEqual(["P"]);
  expect(supporting(P(0.5), { ...P(0.6), name: "twin" })).toEqual([]);
  expect(supporting(P())).toEqual([]);
});

test("a culprit is one whose removal alone ends the conflict", () => {
  const held = beliefs("locked(a), open(a), paid(o)");
  const rules = [X, { ...L, defeasible: true }, P(0.5)];
  expect(g.checkConsistency(held, { rules })).toEqual({
    verdict: "UNSAT",
    beliefIds: ["locked(a)", "open(a)"],
  });
  expect(names(g.findRuleCulprits(held, { rules }))).toEqual(["L"]);
  expect(g.findRuleCulprits([...held, belief("~shipped(o)")], { rules })).toEqual([]);
  const links = { implicationTargets: { locked: ["shut"], paid: ["shipped"] } };
  expect(g.findLinkCulprits(held, { rules: [X], links })).toEqual([
    { kind: "implication", predicate: "locked", target: "shut" },
  ]);
});
