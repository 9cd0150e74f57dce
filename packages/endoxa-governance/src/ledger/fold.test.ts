import { describe, expect, test } from "vitest";
import { frozen } from "../cases.fixture.js";
import * as g from "../index.js";

const op = (name, fields = {}) => ({ op: name, target: "a", ...fields });
const at = (confidence, fields = {}) => op("assert", { confidence, ...fields });
const [confirm, refute] = [op("confirm"), op("refute")];
const retract = op("retract", { truthValue: false });
const fold = (...ops) => g.reconstructView(frozen(ops));
const described = { atom: "p(a)", stance: "asserted", source: "user" };

test.each([
  [[at(0.7), confirm], 0.8, 1, 0],
  [[at(0.7), confirm, refute], 0.6, 1, 1],
  [[at(0.7), confirm, refute, retract], 0.52, 2, 1],
  [[at(0.9), retract], 0.4, 1, 0],
  [[at(0.995), confirm], 0.99, 1, 0],
  [[at(0.995), confirm, confirm], 0.99, 1, 0],
  [[at(1), refute, retract], 1, 0, 0],
  [[at(0.7), confirm, at(0.2)], 0.2, 1, 0],
  [[at(0.9), { ...retract, confidence: 0.3 }], 0.3, 0, 0],
  [[at(0.9), op("supersede", { truthValue: false })], 0.9, 0, 0],
  [[at(0.9), op("ground", { truthValue: false })], 0.4, 1, 0],
  [[at(0.9), op("ground", { truthValue: true })], 0.9, 0, 0],
])("evidence %# comes to the right confidence and tally", (ops, confidence, ...tally) => {
  const state = fold(...ops).get("a");
  expect(state.confidence).toBeCloseTo(confidence, 9);
  expect([state.evidenceFor, state.evidenceAgainst]).toEqual(tally);
});

test("the prior's strength and the ceiling can be set", () => {
  const confidence = (options) =>
    g.reconstructView([at(0.5), confirm], options).get("a").confidence;
  expect([confidence({ priorStrength: 1 }), confidence({ ceiling: 0.6 })]).toEqual([0.75, 0.6]);
});

test("an older row replays with nothing invented, and an older source is kept", () => {
  const old = fold(g.opFromRecord({ op: "confirm", target: "a", actor: "user", atom: null }));
  expect(old.get("a")).toMatchObject({
    truthValue: true,
    confidence: null,
    context: "user",
    atom: null,
    stance: null,
    source: null,
  });
  expect(() => g.toBelief(old.get("a"))).toThrow(g.InvalidArgumentError);
  const state = fold(at(0.5, { ...described, source: "seed", actor: "x" }), retract).get("a");
  expect([state.source, state.context, g.toBelief(state).source]).toEqual(["seed", "", undefined]);
});

test("a record keeps the keys that this release does not know", () => {
  const record = { op: "hold", target: "a", target_kind: "atom", actor: "", later: [{ x: null }] };
  expect(g.opToRecord(g.opFromRecord(record))).toEqual(record);
});

test.each([
  { op: "erase" },
  { target: " " },
  { confidence: "high" },
  { atom: "p" },
  { target_kind: "rule", stance: "asserted" },
  { supported_by: [{ kind: "hunch", ref: "b" }] },
])("refuses a record with %j", (fields) => {
  expect(() => g.opFromRecord(op("assert", fields))).toThrow(g.InvalidArgumentError);
});

test.each([{ atom: "q(a)" }, { source: "tool" }, { targetKind: "rule" }])(
  "a belief's birth cannot be rewritten with %j",
  (fields) => {
    expect(() => fold(at(1, described), at(1, fields))).toThrow(g.InvalidArgumentError);
  },
);

test("a rule is withdrawn by a retract, restored by an assert, and has no atom", () => {
  const rule = (name, fields) => op(name, { targetKind: "rule", ...fields });
  const ops = [rule("assert", { confidence: 0.9 }), rule("retract"), rule("assert")];
  expect(fold(ops[0], ops[1]).get("a")).toMatchObject({ withdrawn: true, confidence: 0.9 });
  expect(fold(...ops).get("a").withdrawn).toBe(false);
  expect(() => fold(rule("assert", described))).toThrow(g.InvalidArgumentError);
});

test("an operation folds as its stored form does", () => {
  const ops = [op("assert", { targetKind: "rule", confidence: 0.9 }), retract];
  expect(fold(...ops)).toEqual(fold(...ops.map(g.opToRecord).map(g.opFromRecord)));
});

describe("a hold", () => {
  const tied = (confidence, ...later) =>
    [
      ...fold(
        at(confidence),
        at(confidence, { target: "b" }),
        op("hold", { partner: "b" }),
        ...later.map((each) => ({ ...each, originEventId: "e" })),
      ).values(),
    ].map(({ status, heldWith, releasedBy }) => `${status} ${heldWith} ${releasedBy}`);

  test("lasts while both share a band", () => {
    expect(tied(0.7, at(0.7 + 1e-10))).toEqual(["UNRESOLVED b null", "UNRESOLVED a null"]);
  });

  test.each([
    [0.7, confirm],
    [0.7, at(0.7, { stance: "hypothesis" })],
    [1, op("ground", { truthValue: false, confidence: 1 })],
  ])("at %d ends with %j", (confidence, ending) => {
    expect(tied(confidence, ending)).toEqual(["HELD null e", "HELD null e"]);
  });

  test("does not release a partner that is held with another", () => {
    expect(tied(0.7, op("hold", { target: "b", partner: "c" }), confirm)).toEqual([
      "HELD null e",
      "UNRESOLVED c null",
      "UNRESOLVED b null",
    ]);
  });
});

test("compareToState counts each kind of drift, over atoms only", () => {
  const ids = ["same", "missing", "flipped", "tallied", "drifted"];
  const view = fold(...ids.map((target) => at(0.5, { target })), at(1, { targetKind: "rule" }));
  const same = { truth_value: true, confidence: 0.5 + 1e-10 };
  const { details, ...counts } = g.compareToState(view, {
    same,
    flipped: { ...same, truth_value: false },
    tallied: { ...same, confidence: 0.9, evidence_for: 1 },
    drifted: { ...same, confidence: 0.6 },
  });
  expect(counts).toEqual({
    compared: 4,
    missingFromState: 1,
    truthBreaks: 1,
    unattributed: 1,
    confidenceBreaks: 1,
  });
  expect(details.map((line) => line.split(":")[0])).toEqual(ids.slice(1));
});

describe("supports", () => {
  const resting = (target, ...refs) =>
    at(0.8, {
      target,
      supportedBy: refs.map((ref) => ({ kind: ref === "r" ? "rule" : "derivation", ref })),
    });

  test("a forgotten antecedent is no evidence against", () => {
    const lists = [[], ["dead", "alive"], ["dead", "dead"], ["dead", "absent"]];
    expect(lists.map(g.supportVerdict)).toEqual(["unsupported", "in", "out", "indeterminate"]);
  });

  test("loss spreads along chains, ends on cycles, and is booked once", () => {
    const ops = [
      retract,
      op("retract", { target: "r", targetKind: "rule" }),
      resting("c", "b"),
      resting("b", "a"),
      resting("d", "r", "c"),
      resting("e", "a", "forgotten"),
      resting("x", "y", "a"),
      resting("y", "x"),
    ];
    const lost = g.propagateSupport(fold(...ops));
    expect(lost.map(({ op, target, reason }) => `${op} ${target} ${reason}`)).toEqual([
      "refute b support_lost",
      "refute c support_lost",
      "refute d rule_retracted",
    ]);
    expect(g.propagateSupport(fold(...ops, ...lost))).toEqual([]);
    expect(fold(...ops, ...lost, at(0.8, { target: "b" })).get("b").supportLost).toBe(false);
  });
});
