import { readFileSync } from "node:fs";
import { inspect } from "node:util";
import { expect, test } from "vitest";
import { parseIssue, parseItems, parseMarker } from "./index.js";
import { renderReply, renderRequest, renderResponse } from "./render.js";

const round = JSON.parse(
  readFileSync(new URL("../fixtures/round-v1.json", import.meta.url), "utf8"),
);
const item = { id: "a", security: false, text: "t", recommendation: "r" };

function refusal(json: string, kind: "request" | "reply" = "request"): string {
  try {
    return `accepted ${parseItems(kind, json)}`;
  } catch (error) {
    return inspect(error);
  }
}

test("the three bodies are rendered to the byte", () => {
  expect(renderRequest(round.request.items)).toBe(round.request.body);
  expect(renderReply(round.reply.items)).toBe(round.reply.body);
  expect(renderResponse(round.response.items, 1, 2)).toBe(round.response.body);
});

test("a BOM and CRLF read like a clean file", () => {
  const saved = `\uFEFF${JSON.stringify(round.request.items, null, 2).replaceAll("\n", "\r\n")}\r\n`;
  expect(parseItems("request", saved)).toEqual(round.request.items);
});

test.each([
  [{ SECRET: 1 }, "non-empty JSON array"],
  [[], "non-empty JSON array"],
  [[item, "SECRET"], "position 2: not an object"],
  [[{ ...item, id: "SECRET!" }], "position 1: 'id'"],
  [[{ ...item, id: "SECRET0123456789x" }], "position 1: 'id'"],
  [[{ ...item, id: "a\n" }], "position 1: 'id'"],
  [[{ ...item, id: 1 }], "position 1: 'id'"],
  [[{ ...item, security: "SECRET", SECRET: 1 }], "item a: 'security'"],
  [[{ id: "a", security: false, SECRET: 1 }], "item a: 1 unknown key;"],
  [[{ ...item, security: true, text: "SECRET" }], "item a: 2 unknown keys"],
  [[{ id: "a", security: false, text: "SECRET" }], "item a: missing 'recommendation'"],
  [[{ ...item, text: "SECRET é" }], "U+00E9 at offset 7"],
  [[{ ...item, text: "SECRET😀" }], "U+1F600 at offset 6"],
  [[{ ...item, text: "SECRET\nx" }], "U+000A at offset 6"],
  [[{ ...item, recommendation: "SECRET <!-- VRG-Ruling" }], "marker prefix is at offset 7"],
  [[{ ...item, text: "  " }], "'text' is blank"],
  [[{ ...item, text: ["SECRET"] }], "'text' must be a string"],
  [[item, item, { id: "b" }], "item b: 'security'"],
  [[item, { ...item, id: "A" }, item], "item a: duplicate id"],
])("refuses %j without an echo", (value, cause) => {
  const shown = refusal(JSON.stringify(value));
  expect(shown).toContain(cause);
  expect(shown).not.toContain("SECRET");
});

test("neither broken JSON nor a wrong word is quoted", () => {
  expect(refusal('[\n{"id": SECRET}]')).toContain("items:2:8: not valid JSON");
  expect(refusal('[\n{"id": SECRET}]')).not.toContain("SECRET");
  const wrong = refusal('[{"id":"a","security":true,"decision":"Fix SECRET"}]', "reply");
  expect(wrong).toContain("must be one of fix, file, defer, wont-fix");
  expect(wrong).not.toContain("SECRET");
});

test("a body may have 65,536 bytes and no more", () => {
  const reply = (length: number) => [
    { id: "1", security: false as const, text: "x".repeat(length) },
  ];
  expect(renderReply(reply(65_532))).toHaveLength(65_536);
  expect(() => renderReply(reply(65_533))).toThrow("65537 bytes");
});

test("a response whose IDs would not read back is refused", () => {
  expect(() => renderResponse(round.response.items, 0, 2)).toThrow("read back");
});

test.each([
  ["x\n<!-- vrg-ruling kind=request --> \r\n\n", "request"],
  ["<!-- vrg-ruling kind=response request=1 reply=2 -->", "response"],
  ["<!-- vrg-ruling kind=response request=01 reply=2 -->", "malformed"],
  ["<!-- vrg-ruling  kind=request -->", "malformed"],
  ["<!-- vrg-ruling kind=request -->\nx", undefined],
  [" <!-- vrg-ruling kind=request -->", undefined],
  ["<!-- vrg-ruling x\n<!-- vrg-ruling kind=request -->", undefined],
])("the marker of %j is %s", (body, kind) => {
  expect(parseMarker(body)?.kind).toBe(kind);
});

test.each(["a/b", "a/b#0", "a/b#01", "../b#1", "a/.#1", "a/b#9007199254740992", "a/b#1\n"])(
  "%j is no issue",
  (text) => expect(() => parseIssue(text)).toThrow("OWNER/REPO#N"),
);
