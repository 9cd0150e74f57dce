import { describe, expect, test } from "vitest";
import { belief, beliefs, brief, fof, frozen, L, P, rule, X, Y } from "../cases.fixture.js";
import {
  answerHold,
  explain,
  govern,
  governAll,
  InvalidArgumentError,
  RuleSyntaxError,
} from "../index.js";

const F = { functionalPredicates: ["at"] };
const one = (text, ...rules) => govern(frozen(beliefs(text)), frozen({ rules }));
const all = (text, ...rules) => governAll(frozen(beliefs(text)), frozen({ rules }));
const truths = (ops) => ops.map(({ truthValue }) => truthValue);
const UNDECIDED = { consistent: false, ops: [], hold: null, undecided: true, retraction: null };

describe("worked cases", () => {
  test("1: beliefs about different things agree", () => {
    expect(one("open(a) .9, shut(b) .9", X)).toEqual({
      consistent: true,
      ops: [],
      hold: null,
      undecided: false,
      retraction: null,
      conflict: null,
    });
  });

  test("2: the weaker belief goes, and the survivor is confirmed", () => {
    const entry = { targetKind: "atom", actor: "governance" };
    const retraction = { ...entry, op: "retract", target: "shut(a)", truthValue: false };
    expect(one("open(a) .9, shut(a) .6", X)).toEqual({
      consistent: false,
      ops: [
        retraction,
        { ...entry, op: "confirm", target: "open(a)", reason: "revision_survived" },
      ],
      hold: null,
      undecided: false,
      retraction,
      conflict: {
        beliefs: ["open(a)", "shut(a)"],
        rules: ["X"],
        links: [],
        hardAxioms: [],
        minimal: true,
        contenders: ["shut(a)"],
        reason: "weakest_belief",
      },
    });
  });

  test("3: a hypothesis goes before any assertion", () => {
    expect(brief(one("open(a) .9 h, shut(a) .3", X).ops)).toBe("retract open(a), confirm shut(a)");
  });

  test.each([0.9, 0.6])("4: a belief goes before a rule at %d", (confidence) => {
    const { ops, retraction } = one("paid(o) 1, ~shipped(o) .6", P(confidence));
    expect(brief(ops)).toBe("retract shipped(o), confirm paid(o)");
    expect(retraction.truthValue).toBe(true);
  });

  test.each([
    [5, ".6", 0.4],
    [6, "1", 1],
  ])("%d: the rule goes", (_, held, confidence) => {
    const op = { op: "retract", target: "P", targetKind: "rule", truthValue: true, confidence: 0 };
    expect(one(`paid(o) 1, ~shipped(o) ${held}`, P(confidence)).ops).toEqual([
      { ...op, actor: "governance" },
    ]);
  });

  test("7: two inviolable beliefs under a hard rule are held", () => {
    const { hold, ops } = one("paid(o) 1, ~shipped(o) 1", P());
    expect(ops).toMatchObject([{ op: "hold", target: "paid(o)", partner: "shipped(o)" }]);
    expect(hold).toMatchObject({ affirmTrue: ["paid(o)", "shipped(o)"], affirmFalse: [] });
    expect(truths(answerHold(hold, true))).toEqual([true, true]);
    expect(truths(answerHold(hold, false))).toEqual([false, false]);
  });

  test("8: equals are held", () => {
    const { hold, undecided } = one("shut(a) .7, open(a) .7", X);
    expect(undecided).toBe(false);
    expect(answerHold(hold, true)).toMatchObject([
      { op: "ground", target: "open(a)", truthValue: true, confidence: 1 },
      { op: "ground", target: "shut(a)", truthValue: false, confidence: 1 },
    ]);
  });

  test("9: tied hypotheses are undecided", () => {
    expect(one("open(a) .5 h, shut(a) .5 h", X)).toMatchObject(UNDECIDED);
  });

  test("10: a belief that would be derived again is not blamed", () => {
    expect(brief(one("locked(a) 1, shut(a) .4, open(a) .9", X, L).ops)).toBe(
      "retract open(a), confirm locked(a)",
    );
  });

  test("11: a weak tie is held, and the strong rule stays", () => {
    expect(brief(one("paid(o) .7, ~shipped(o) .7", P(0.9)).ops)).toBe("hold paid(o)");
  });

  test("12: two conflicts are decided apart", () => {
    const repair = all("open(a) .9, shut(a) .6, paid(o) 1, ~shipped(o) 1", X, P(0.8));
    expect(brief(repair.ops)).toBe("retract P, retract shut(a), confirm open(a)");
    expect(repair.consistentAfter).toBe(true);
  });

  test("13: the survivor of two conflicts is confirmed once", () => {
    expect(brief(all("open(a) .9, shut(a) .3, sealed(a) .4", X, Y).ops)).toBe(
      "retract sealed(a), confirm open(a), retract shut(a)",
    );
  });

  test("14: of equals, the only one that settles goes", () => {
    expect(brief(one("open(a) .5, shut(a) .5, sealed(a) .5", X, Y).ops)).toBe(
      "retract open(a), confirm shut(a)",
    );
  });

  test("15: the newest value supersedes", () => {
    const held = beliefs("at(k,hall) 1, at(k,van) .5");
    expect(govern(held, F, { escalated: "at(k,van)", maxChecks: 0 }).ops).toMatchObject([
      { op: "supersede", target: "at(k,hall)", truthValue: false, confidence: 1 },
    ]);
  });

  test("16: rivals conflict without escalation", () => {
    expect(brief(governAll(beliefs("at(k,hall) .9, at(k,van) .8, at(k,desk) .5"), F).ops)).toBe(
      "retract at(k,van), confirm at(k,hall), retract at(k,desk)",
    );
  });

  test("17: a pile-up of equals is undecided", () => {
    const held = beliefs("at(k,hall) .5, at(k,van) .5, at(k,desk) .5");
    expect(govern(held, F)).toMatchObject(UNDECIDED);
  });

  test("18: a spent budget is not consistency", () => {
    const given = [beliefs("open(a) .9, shut(a) .6"), { rules: [X] }, { maxRounds: 0 }];
    expect(govern(...given)).toMatchObject({ consistent: null, ops: [], undecided: false });
    expect(governAll(...given)).toMatchObject({ consistentAfter: null, ops: [] });
  });
});

test("every true rival is superseded, but not by a false belief, and never at arity one", () => {
  const held = beliefs("at(k,van) .2, at(k,hall) .9, at(k,desk) .5, ~at(k,car) .5, at(j,van) .5");
  expect(brief(govern(held, F, { escalated: "at(k,van)" }).ops)).toBe(
    "supersede at(k,desk), supersede at(k,hall)",
  );
  expect(govern(held, F, { escalated: "at(k,car)" }).retraction.op).toBe("retract");
  expect(govern(beliefs("at(a) 1, at(b) 1"), F, { escalated: "at(a)" }).consistent).toBe(true);
});

test("links chain through unstated atoms at any arity, and may be defeasible or inactive", () => {
  const links = { implicationTargets: { owns: ["has"] }, exclusionTargets: { lacks: ["has"] } };
  const held = beliefs("owns(a,b) .9, lacks(a,b) .8");
  const at = (level) => ({ links: { ...links, confidence: { "implication:owns:has": level } } });
  expect(govern(held, { links }).retraction.target).toBe("lacks(a,b)");
  expect(govern(held, at(0.3)).ops).toMatchObject([
    { target: "implication:owns:has", targetKind: "link", confidence: 0 },
  ]);
  expect(govern(held, at(0)).consistent).toBe(true);
  expect(one("paid(o) 1, ~shipped(o) 1", P(0)).consistent).toBe(true);
});

test("hard constraints that contradict each other are undecided; a soft one goes", () => {
  const hardAxioms = [fof("![A]: p(A)"), fof("q"), fof("~p(a)")];
  expect(governAll([], { hardAxioms })).toMatchObject({
    consistentAfter: false,
    steps: [{ ...UNDECIDED, conflict: { hardAxioms: [hardAxioms[0], hardAxioms[2]] } }],
  });
  expect(brief(govern([], { hardAxioms: [fof("q")], rules: [rule("r", "~q", 1)] }).ops)).toBe(
    "retract r",
  );
});

test("no budget turns a tie into a retraction, or into consistency", () => {
  const seen = new Set();
  for (let maxChecks = 0; maxChecks < 9; maxChecks++) {
    const outcome = govern(beliefs("open(a) .7, shut(a) .7"), { rules: [X] }, { maxChecks });
    seen.add(`${outcome.consistent} ${outcome.conflict?.minimal} [${brief(outcome.ops)}]`);
  }
  expect([...seen]).toEqual([
    "null undefined []",
    "false false []",
    "false true []",
    "false true [hold open(a)]",
  ]);
  expect(governAll(beliefs("p .5"), {}, { timeoutMs: 0 }).consistentAfter).toBe(null);
});

test("explains each decision in sentences", () => {
  expect(explain(all("open(a) .9, shut(a) .6, paid(o) .7, ~shipped(o) .7", X, P(0.9)))).toBe(
    [
      "The beliefs paid(o) and shipped(o) cannot hold together under the rule P. paid(o) and shipped(o) are equally strong, so both are held until this is answered: is paid(o) true?",
      "The beliefs open(a) and shut(a) cannot hold together under the rule X. shut(a) is the weakest, so it is now believed false.",
      "Unresolved: paid(o) and shipped(o).",
    ].join("\n"),
  );
});

test.each([
  ["two beliefs in one atom", [belief("p(a)"), { ...belief("~p(a)"), id: "x", atom: "p( a )" }]],
  ["a repeated id", [belief("p"), { ...belief("q"), id: "p" }]],
  ["a belief with a rule's id", [{ ...belief("p"), id: "X" }], { rules: [X] }],
  ["a repeated rule", [], { rules: [X, X] }],
  ["a blank id", [{ ...belief("p"), id: " " }]],
  ["a confidence past 1", [belief("p 1.5")]],
  ["a confidence that is no number", [belief("p NaN")]],
  ["an unknown stance", [{ ...belief("p"), stance: "sure" }]],
  ["an unknown source", [{ ...belief("p"), source: "rumour" }]],
  ["a misspelt key", [], { hard_axioms: [] }],
  ["a confidence for no link", [], { links: { confidence: { "exclusion:p:q": 0.5 } } }],
  ["an unknown escalated id", [belief("p")], {}, { escalated: "q" }],
  ["a negative budget", [], {}, { maxRounds: -1 }],
  ["a fraction of a check", [], {}, { maxChecks: 0.5 }],
])("refuses %s", (_, ...given) => {
  for (const decide of [govern, governAll]) {
    expect(() => decide(...given)).toThrow(InvalidArgumentError);
  }
});

test("refuses a bad atom or axiom, even in an inactive rule", () => {
  expect(() => govern([belief("p(X)")])).toThrow(RuleSyntaxError);
  expect(() => govern([], { rules: [{ ...P(0), axiom: "fof(" }] })).toThrow(RuleSyntaxError);
});
