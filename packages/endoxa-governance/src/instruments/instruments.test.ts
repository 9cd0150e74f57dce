import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { parseFof } from "@nomos/endoxa-solver";
import { scratch } from "@nomos/test-kit";
import { expect, test } from "vitest";
import { fof } from "../cases.fixture.js";
import { InvalidArgumentError } from "../index.js";
import * as i from "../instruments.js";
import { buildPredicateGraph, computeCoverageSnapshot, ruleAntecedentLinks } from "./coverage.js";
import { MemoryTraceStore } from "./trace.js";
import { JsonLinesTraceStore } from "./trace-jsonl.js";

const move = (target, previousStatus, status) => ({ target, previousStatus, status });

test("competence is scored and binned, and observing changes no accumulator", () => {
  const empty = new i.Competence();
  const two = empty.observe(0.9, true).observe(0.6, false);
  const three = two.observe(1, false);
  expect([empty.brierScore, empty.expectedCalibrationError]).toEqual([null, null]);
  expect(two.brierScore).toBeCloseTo(0.185, 9);
  expect(three.expectedCalibrationError).toBeCloseTo((2 / 3) * 0.45 + (1 / 3) * 0.6, 9);
  expect(three.reliability.map(({ count }) => count).join("")).toBe("0000001002");
  expect(() => empty.observe(1.1, true)).toThrow(InvalidArgumentError);
});

test("knowledge counts a target once in each direction, so no rate passes 1", () => {
  const flapping = [move("a", "known", "unknown"), move("a", "unknown", "known")];
  const rest = [
    move("b", null, "known"),
    move("c", "uncertain", "unknown"),
    move("d", null, "unknown"),
  ];
  const knowledge = i.Knowledge.of([...flapping, ...flapping, ...rest]);
  expect([knowledge.overconfidenceRate, knowledge.unknownConfirmationRate]).toEqual([1 / 2, 1 / 3]);
});

test("each window starts afresh, and the last may be short", () => {
  expect(i.windowedAsk(["affirmed", "denied", "timed_out"], 2)).toEqual({
    metric: "ask",
    windowSize: 2,
    windows: [
      { index: 0, count: 2, resolutionRate: 1, affirmRate: 0.5 },
      { index: 1, count: 1, resolutionRate: 0, affirmRate: null },
    ],
  });
  for (const cut of [i.windowedAsk, i.windowedCompetence, i.windowedKnowledge]) {
    expect(cut([], 1).windows).toEqual([]);
    for (const size of [0, 1.5]) expect(() => cut([], size)).toThrow(InvalidArgumentError);
  }
});

test("audit rows are read in order, and bad ones are counted", () => {
  const rows = [
    ["PredictionOutcomeEvent", '{"predicted_probability": 0.4}'],
    ["PredictionOutcomeEvent", { predicted_probability: 7, success: true }],
    ["KnowledgeCalibrationSignalEvent", { status: "known", target: "a" }],
    ["KnowledgeCalibrationSignalEvent", { target: "a" }],
    ["QuestionResolvedEvent", { outcome: "denied" }],
    ["QuestionResolvedEvent", "{"],
    ["Heartbeat", {}],
  ].map(([event_type, payload]) => ({ event_type, payload }));
  expect(i.observationsFromRows(rows)).toEqual({
    competence: [{ probability: 0.4, success: false }],
    knowledge: [move("a", null, "known")],
    ask: ["denied"],
    skipped: 3,
  });
});

test("an audit row's keywords are read in any letter case", () => {
  const rows = [
    { event_type: "QuestionResolvedEvent", payload: { outcome: " Denied " } },
    { event_type: "KnowledgeCalibrationSignalEvent", payload: { target: "a", status: "KNOWN" } },
  ];
  expect(i.observationsFromRows(rows)).toMatchObject({
    ask: ["denied"],
    knowledge: [{ status: "known" }],
    skipped: 0,
  });
});

test("coverage joins predicates that share a rule, propositions included", () => {
  const rules = ["![X]: ((p(X) & ~q(X,f(X))) => r)", "![X]: (alone(X) | X = a)", "s <=> t"].map(
    (text) => parseFof(fof(text)).expr,
  );
  expect(buildPredicateGraph(rules).get("r")).toEqual(new Set(["p", "q"]));
  expect(computeCoverageSnapshot(rules, ["p(a)", "p(b)", "r", "alone(a)", "new"])).toEqual({
    linkedPredicates: 2,
    isolatedPredicates: 2,
    linkedRatio: 0.5,
    connectedComponents: 3,
    ruleCount: 3,
  });
  const from = new Set(["p"]);
  expect(Object.fromEntries(ruleAntecedentLinks(rules.slice(0, 1)))).toEqual({ q: from, r: from });
});

const proposition = (timestamp) => ({
  content_id: "c",
  kind: "percept",
  salience: 0.5,
  confidence: 0.5,
  source: "tool",
  session_id: "s",
  cycle_index: 0,
  timestamp,
  payload: { nested: [timestamp, null] },
});

test.each([
  ["memory", () => new MemoryTraceStore()],
  ["JSON Lines", () => new JsonLinesTraceStore(join(scratch(), "trace.jsonl"))],
])("a trace in %s is ordered by seq alone", async (_, create) => {
  const store = create();
  await expect(store.append({ kind: "percept" })).rejects.toThrow(InvalidArgumentError);
  for (const time of [5, 4, 3, 2, 1]) expect(await store.append(proposition(time))).toBe(6 - time);
  expect(await store.loadRecent(2)).toEqual([
    { ...proposition(2), seq: 4 },
    { ...proposition(1), seq: 5 },
  ]);
  expect(await store.loadRecent(0)).toEqual([]);
});

test("opens a trace of version 1", async () => {
  const path = join(scratch(), "trace.jsonl");
  copyFileSync(join(import.meta.dirname, "../../fixtures/trace-v1.jsonl"), path);
  const store = new JsonLinesTraceStore(path);
  expect(await store.append(proposition(1))).toBe(2);
  expect((await store.loadRecent(9))[0]).toMatchObject({ seq: 1, payload: { door: "gate" } });
});
