import { expect, it } from "vitest";
import { assertOk, ClosedLoopError, durationSeconds, GateOutcome } from "./index.js";
import { parseJson } from "./json.js";

it("gives each verdict its exit code, and asks for a human unless it passes", () => {
  const outcomes = [
    GateOutcome.pass("ok"),
    GateOutcome.fail("no"),
    GateOutcome.failLoud("unknown"),
  ];
  expect(outcomes.map((o) => [o.ok, o.exitCode, o.humanRequired])).toEqual([
    [true, 0, false],
    [false, 1, true],
    [false, 2, true],
  ]);
});

it("keeps an outcome immutable, and refuses one without a reason", () => {
  const outcome = GateOutcome.fail("no", { provenance: ["r1"] });
  expect(() => Object.assign(outcome, { ok: true })).toThrow(TypeError);
  expect(outcome.toJSON()).toMatchObject({ exit_code: 1, provenance: ["r1"] });
  expect(() => assertOk(outcome)).toThrow(ClosedLoopError);
  expect(() => GateOutcome.pass(" ")).toThrow(/needs a reason/);
});

it("reads spans of time", () => {
  expect(["90s", "30M", "2h", "7d", "2w", "5", "-1s", "1y"].map(durationSeconds)).toEqual([
    90,
    1800,
    7200,
    604800,
    1209600,
    undefined,
    undefined,
    undefined,
  ]);
});

it.each([
  [" \r\n", "2:1: not valid JSON (it is empty)"],
  ['{"a": [1,\n]}', "2:1: not valid JSON (remove the comma before this bracket)"],
  ["// notes\n{}", "1:1: not valid JSON (JSON has no comments)"],
  ["```json\n{}\n```", "1:1: not valid JSON (remove the Markdown fence around it)"],
  ["{“a”: 1}", '1:2: not valid JSON (text needs straight double quotes, ")'],
])("names a common slip in JSON: %j", (text, fault) => {
  expect(() => parseJson(text, "f.json")).toThrow(`f.json:${fault}`);
});

it("names the file, line and column of a JSON fault", () => {
  expect(parseJson('\uFEFF{"a": 1}', "f.json")).toEqual({ a: 1 });
  expect(() => parseJson('{\n "a": 1\n "b": 2}', "f.json")).toThrow(
    "f.json:3:2: not valid JSON (comma expected)",
  );
});
