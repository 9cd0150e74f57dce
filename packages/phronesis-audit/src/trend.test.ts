import { readFileSync } from "node:fs";
import { scratch } from "@nomos/test-kit";
import { expect, test } from "vitest";
import { trendText } from "./report/trend-text.js";
import { trend } from "./trend.js";

/** Two audits without a scope, as the original logs them, then whole, scoped and failed ones. */
function logged() {
  const log = readFileSync(new URL("../fixtures/audits-v1.jsonl", import.meta.url));
  const root = scratch({ ".phronesis/log.jsonl": log });
  return { root, folder: `${root}/.phronesis` };
}

test("compares whole audits only, best improvement first", () => {
  const report = trend(logged());
  expect(report.snapshots_considered).toBe(3);
  expect(trendText(report).split("\n")).toEqual([
    "rule     level  trend  first  last  change",
    "falling  block  █▅▁        8     0      -8",
    "rising   warn   ▁▄█        0     3      +3",
    "Over 3 audits.",
  ]);
});

test("takes the last few, or a span of time", () => {
  const hits = (options: object) =>
    trend(logged(), { rule: "falling", ...options }).rules[0]?.history.map((each) => each.hits);
  expect(hits({ last: 2 })).toEqual([4, 0]);
  expect(hits({ since: "1m", clock: () => 350_000 })).toEqual([0]);
  expect(() => hits({ since: "yesterday" })).toThrow("such as 30m");
});
