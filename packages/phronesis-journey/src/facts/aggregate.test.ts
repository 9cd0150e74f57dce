import { appendFileSync, readFileSync, statSync } from "node:fs";
import { scratch, writeFiles } from "@nomos/test-kit";
import fc from "fast-check";
import { expect, it } from "vitest";
import { appendRecord, journeyFacts, readTimeline } from "../index.js";

const NOW = 1000;
const lines = (records) =>
  records.map((record, at) => `${JSON.stringify({ v: 1, seq: at + 1, ...record })}\n`).join("");
const call = (more) => ({ ts: NOW, sid: "s", tool: "Edit", path: "a.ts", tags: [], ...more });
const ask = (folder, predicate, ...args) =>
  journeyFacts(new Map([[predicate, [{ args }]]]), { folder, session: "s", now: NOW * 1000 }).map(
    (fact) => fact.args.at(-1),
  );

it("agrees with a plain reading of the journal, even when the clock steps back", () => {
  const folder = scratch();
  const record = fc.record({
    ts: fc.integer({ min: NOW - 20, max: NOW }),
    sid: fc.constantFrom("s", "s2"),
    tool: fc.constant("Edit"),
    path: fc.constantFrom("", "<cmd>", "a.ts", "b.ts"),
    tags: fc.subarray(["x", "xy"]),
  });
  const windows = {
    "3c": (all) => all.slice(-3),
    "10s": (all) => all.filter(({ ts }) => ts + 10 >= NOW),
    s: (all) => all.filter(({ sid }) => sid === "s"),
    r: (all) => all,
  };
  fc.assert(
    fc.property(
      fc.array(record, { maxLength: 12 }),
      fc.constantFrom(...Object.keys(windows)),
      (records, window) => {
        writeFiles(folder, { "journey/events.jsonl": lines(records) });
        const within = windows[window](records);
        const has = (tag) => (each) => each.tags.includes(tag);
        const count = within.filter(has("x")).length;
        expect(ask(folder, "journey_occurrence", "x", window)).toHaveLength(count);
        expect(ask(folder, "journey_count", "x", window, null)).toEqual([`${count}`]);
        expect(ask(folder, "journey_seen", "x", window)).toHaveLength(Math.min(count, 1));
        const paths = new Set(
          within.map(({ path }) => path).filter((path) => path.endsWith(".ts")),
        );
        expect(ask(folder, "journey_distinct", "path", window, null)).toEqual([`${paths.size}`]);
        const inOrder = count > 0 && within.findIndex(has("x")) < within.findLastIndex(has("xy"));
        expect(ask(folder, "journey_sequence", "x", "xy", window)).toHaveLength(Number(inOrder));
        const last = records.findLastIndex(has("x"));
        const since = last < 0 ? windows.s(records) : records.slice(last + 1);
        expect(ask(folder, "journey_since_ge", "x", "4")).toHaveLength(Math.min(since.length, 4));
        expect(ask(folder, "journey_filtered_since_ge", "x", "xy", "2")).toHaveLength(
          Math.min(since.filter(has("xy")).length, 2),
        );
      },
    ),
    { numRuns: 300 },
  );
});

it("skips bad lines and records that are no calls, and goes on after a torn one", async () => {
  const [first, second] = lines([call({ tags: ["x"] }), call({ v: 2 })]).split("\n");
  const other = '{"v":2,"kind":"lifecycle","ts":1,"tool":"","tags":["x"]}';
  const folder = scratch({
    "journey/events.jsonl": `\uFEFF${first}\r\nnull\n\n???\n${other}\n${second}\n{"v":1,"ts`,
  });
  expect(ask(folder, "journey_count", "x", "2c", null)).toEqual(["1"]);
  expect(await appendRecord(folder, call())).toBe(3);
  expect(readTimeline(folder).map(({ seq }) => seq)).toEqual([1, 2, 3]);
});

it("counts a call with many files once, with every path and module", () => {
  const folder = scratch({
    "journey/events.jsonl": lines([call({ paths: ["a.ts", "b.py"], modules: ["m", "n"] })]),
  });
  expect(
    ["path", "ext", "module", "tool"].flatMap((field) =>
      ask(folder, "journey_distinct", field, "1c", null),
    ),
  ).toEqual(["2", "2", "2", "1"]);
  expect(ask(folder, "journey_count", "module:n", "s", null)).toEqual(["1"]);
});

it("changes no fact by compacting, once or twice", async () => {
  const history = Array.from({ length: 25_000 }, (_, n) =>
    call({ path: `${n % 7000}.ts`, tags: n === 0 ? ["first"] : n % 3 ? [] : ["x"] }),
  );
  const [kept, compacted] = [scratch(), scratch()];
  const facts = (folder) =>
    ["r", "s", "9c", "1h"].map((window) => [
      ask(folder, "journey_count", "x", window, null),
      ask(folder, "journey_distinct", "path", window, null),
      ask(folder, "journey_sequence", "first", "x", window),
    ]);
  const journal = (folder) => `${folder}/journey/events.jsonl`;
  for (const folder of [kept, compacted]) await appendRecord(folder, call());
  for (const round of [1, 2]) {
    for (const folder of [kept, compacted]) appendFileSync(journal(folder), lines(history));
    await appendRecord(kept, call());
    await appendRecord(compacted, call(), 1);
    expect(statSync(journal(compacted)).size).toBeLessThan(
      statSync(journal(kept)).size / (2 * round),
    );
    expect(facts(compacted)).toEqual(facts(kept));
    expect(ask(compacted, "journey_count", "first", "r", null)).toEqual([`${round}`]);
  }
});

it("opens a stored journal of the first format, checkpoint and all", () => {
  const folder = scratch({
    "journey/events.jsonl": readFileSync(
      new URL("../../fixtures/events-v1.jsonl", import.meta.url),
    ),
  });
  expect(ask(folder, "journey_count", "auth", "r", null)).toEqual(["41"]);
  expect(readTimeline(folder).map(({ seq }) => seq)).toEqual([101, 102]);
});
