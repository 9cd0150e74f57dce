import {
  appendFileSync,
  chmodSync,
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { runNode, scratch } from "@nomos/test-kit";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  appendJsonLine,
  findUp,
  readJsonLinesFromEnd,
  readText,
  withLock,
  writeAtomic,
} from "../node.js";

describe("writeAtomic", () => {
  it("makes folders, keeps a file's mode, follows a link and leaves no draft", () => {
    const folder = scratch();
    writeAtomic(`${folder}/a/file`, "one");
    chmodSync(`${folder}/a/file`, 0o640);
    symlinkSync(`${folder}/a/file`, `${folder}/link`);
    writeAtomic(`${folder}/link`, "two");
    expect(readFileSync(`${folder}/a/file`, "utf8")).toBe("two");
    expect(statSync(`${folder}/a/file`).mode & 0o777).toBe(0o640);
    expect(lstatSync(`${folder}/link`).isSymbolicLink()).toBe(true);
    expect(readdirSync(`${folder}/a`)).toEqual(["file"]);
  });
});

describe("JSON Lines", () => {
  it("reads back any records, newest first, across block boundaries", () => {
    const folder = scratch();
    let run = 0;
    const text = fc
      .tuple(fc.string({ unit: "grapheme" }), fc.nat(900))
      .map(([s, n]) => s.repeat(n));
    fc.assert(
      fc.property(fc.array(text), (records) => {
        const path = `${folder}/${run++}`;
        for (const record of records) appendJsonLine(path, { record });
        expect([...readJsonLinesFromEnd(path)]).toEqual(
          records.map((record) => ({ record })).reverse(),
        );
      }),
      { numRuns: 40 },
    );
  });

  it("loses no record to a torn line", () => {
    const path = `${scratch()}/log`;
    appendJsonLine(path, 1);
    appendFileSync(path, '{"torn');
    appendJsonLine(path, 2);
    expect([...readJsonLinesFromEnd(path)]).toEqual([2, undefined, 1]);
  });
});

describe("withLock", () => {
  it("waits for a living holder, and then gives up", () => {
    const lock = `${scratch()}/lock`;
    withLock(lock, () => expect(() => withLock(lock, () => 1, 30)).toThrow(/still held/));
    expect(withLock(lock, () => 1)).toBe(1);
  });

  it("takes over from a holder that has died, or never signed", async () => {
    const lock = `${scratch()}/lock`;
    writeFileSync(lock, (await runNode("-p", ["process.pid"])).stdout);
    expect(withLock(lock, () => "mine", 100)).toBe("mine");
    writeFileSync(lock, "");
    utimesSync(lock, 1, 1);
    expect(withLock(lock, () => "mine", 100)).toBe("mine");
  });

  it("is released when the work throws", () => {
    const lock = `${scratch()}/lock`;
    expect(() => withLock(lock, () => JSON.parse("{"))).toThrow(SyntaxError);
    expect(withLock(lock, () => 2, 30)).toBe(2);
  });
});

describe("readText", () => {
  it("reads UTF-8 and UTF-16 alike, without the mark", () => {
    const little = Buffer.from("\uFEFFé\n", "utf16le");
    const folder = scratch({ a: "\uFEFFé\n", b: little, c: Buffer.from(little).swap16() });
    expect(["a", "b", "c", "none"].map((name) => readText(`${folder}/${name}`))).toEqual([
      "é\n",
      "é\n",
      "é\n",
      undefined,
    ]);
  });

  it("refuses a folder, and a file past the limit", () => {
    const folder = scratch({ "a/b/big": "12345" });
    expect(() => readText(folder)).toThrow(/is a folder/);
    expect(() => readText(`${folder}/a/b/big`, 4)).toThrow(/5 bytes; the limit is 4/);
    expect(findUp(`${folder}/a/b`, "a")).toBe(folder);
  });
});
