import { expect, test } from "vitest";
import { brief, frozen } from "../cases.fixture.js";
import { deriveLedger } from "../index.js";

const rows = (...events) =>
  events.map(([event_type, payload], i) => ({ id: `e${i}`, timestamp: i, event_type, payload }));
const added = (properties, more) => ["AtomAddedEvent", { node_id: "a", properties, ...more }];
const derive = (...events) => deriveLedger(frozen(rows(...events))).ops;

test("a write to an atom is an assert, a retract, a supersede or a ground", () => {
  const ops = derive(
    added({}, { role: "user" }),
    added({ truth_value: false }),
    added({ truth_value: true, confidence: 0.4 }),
    added({ truth_value: true }),
    added({ truth_value: false }, { ask_grounding: true }),
  );
  expect(brief(ops)).toBe("assert a, retract a, supersede a, assert a, ground a");
  expect(ops[0]).toMatchObject({ actor: "user", truthValue: true, originEventId: "e0", at: 0 });
});

test("evidence carries the running supports", () => {
  const [rule, belief] = [
    { kind: "rule", ref: "r" },
    { kind: "derivation", ref: "b" },
  ];
  const support = (support) => ["BeliefSupportRecordedEvent", { node_id: "a", support }];
  const ops = derive(
    added({ supported_by: [rule, { kind: "hunch" }] }),
    support(belief),
    support(rule),
    ["BeliefEvidenceRecordedEvent", { node_id: "a", reason: "new_kind" }],
    ["BeliefEvidenceBookedEvent", { node_id: "a", supports: false, reason: "support_lost" }],
    added({ supported_by: [] }),
  );
  expect(ops.map(({ op, reason, supportedBy }) => [op, reason, supportedBy])).toEqual([
    ["assert", undefined, [rule]],
    ["confirm", undefined, [rule, belief]],
    ["refute", "support_lost", [rule, belief]],
    ["assert", undefined, undefined],
  ]);
});

test("ties and rules", () => {
  const results = [{ id: "r", confidence: 0.9, source_kind: "corpus" }, { confidence: 1 }];
  const updates = [{ id: "r", confidence: 0.4 }, { id: "s", confidence: 0.5 }, { id: "t" }];
  const ops = derive(
    ["ContradictionTieDetectedEvent", { node_a: "a", node_b: "b" }],
    ["MemoryBatchGetResponseEvent", { correlation_id: "reasoning_axiom_load", results }],
    ["MemoryBatchGetResponseEvent", { correlation_id: "other", results }],
    ["MemoryBatchUpdateRequestEvent", { memory_type: "axiom", updates }],
  );
  expect(ops).toMatchObject([
    { op: "hold", target: "a", partner: "b" },
    { op: "assert", target: "r", targetKind: "rule", actor: "corpus", truthValue: true },
    { op: "retract", target: "r", actor: "axiom", confidence: 0.4 },
    { op: "assert", target: "s" },
  ]);
});

test("rows sort by time and id, and each that gives nothing says why", () => {
  const row = (id, timestamp, more) => ({
    id,
    timestamp,
    event_type: "AtomAddedEvent",
    payload: JSON.stringify({ node_id: "a", ...more }),
  });
  const { ops, ...report } = deriveLedger([
    row("iso", "1970-01-01T01:00:30+01:00"),
    row("date", new Date(20_000)),
    row(undefined, undefined, { event_id: "Inner", timestamp: 20 }),
    row("never", "yesterday"),
    { ...row("torn", 40), payload: "{" },
    { ...row("other", 40), event_type: "Heartbeat" },
    row("nameless", 40, { node_id: null }),
  ]);
  expect(ops.map(({ originEventId }) => originEventId)).toEqual(["never", "Inner", "date", "iso"]);
  expect(report).toMatchObject({ horizon: 20, rowsRead: 7, rowsUnreadable: 1 });
  expect(report.skipped.map(({ id, reason }) => `${id}: ${reason}`)).toEqual([
    "torn: its payload is not a JSON object",
    "other: the event type Heartbeat is not about beliefs",
    "nameless: it has no node_id",
  ]);
});
