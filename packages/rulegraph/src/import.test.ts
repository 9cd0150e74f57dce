import { join } from "node:path";
import { scratch } from "@nomos/test-kit";
import { expect, test } from "vitest";
import { graphOf } from "./graphs.fixture.js";
import { importFromFile, importFromText, importMarkdown, inferEdges } from "./import.js";

const book = "# Café\n\nIntro.\n\n## Paying [Money]\n\n- Don’t pay €5 [cash]\n  twice\n- Tip\n";
const utf16 = Buffer.from(`\uFEFF${book}`, "utf16le");
const imported = (content, sections) =>
  importFromFile(join(scratch({ "book.md": content }), "book.md"), { sections }).map(
    ({ ruleId, text, tags }) => ({ ruleId, text, tags }),
  );

test.each([
  ["a BOM", `\uFEFF${book}`],
  ["CRLF", book.replaceAll("\n", "\r\n")],
  ["CR", book.replaceAll("\n", "\r")],
  ["Windows-1252", Buffer.from(book.replace("’", "\x92").replace("€", "\x80"), "latin1")],
  ["UTF-16LE", utf16],
  ["UTF-16BE", Buffer.from(utf16).swap16()],
  ["front matter", `---\n# note\ntitle: x\ntags:\n- one\n---\n${book}`],
  ["TOML front matter", `+++\n# note\ntitle = "x"\n+++\n${book}`],
  ["underlined headings", book.replace("# Café", "Café\n====").replace(/## (.*)/, "$1\n---")],
])("a rulebook with %s reads like a clean one", (_, content) => {
  for (const sections of [false, true]) {
    expect(imported(content, sections)).toEqual(imported(book, sections));
    expect(imported(content, sections)).toHaveLength(2);
  }
});

test.each([
  ["- Use a[0][1] and `[x]` [t][u]", [["Use a[0][1] and `[x]`", "t", "u"]]],
  ["- See [docs][d] and ![map](a(1).png)\n\n[d]: http://x", [["See docs and map"]]],
  ["- Outer\n  - Inner\n\n  unless late", [["Outer unless late"], ["Inner"]]],
  ["Rules:\n2. Second\n3. Third", [["Second"], ["Third"]]],
  ["Rules:\n\n      - Far in\n      - Too", [["Far in"], ["Too"]]],
  ["---\n- Between rulers\n---", [["Between rulers"]]],
  ["<!--\n- hidden\n-->\n\n> - quoted\n\n~~~\n- code\n~~~\n\n## 1. Title", []],
  ["<details>\n- Folded\n</details>", [["Folded"]]],
])("the list %j", (text, expected) => {
  expect(importFromText(text).map((rule) => [rule.text, ...rule.tags])).toEqual(expected);
});

test("sections are named by their path and keep only their text", () => {
  const rules = importMarkdown(
    "# A\n## B c [Tag]\n<table><tr><td>x</td><td>&amp;</td></tr></table>\n\n## B c\n```\n# no\n```\n## B c 2\n**y**",
    { source: "s" },
  );
  expect(rules.map(({ ruleId, text, tags, source }) => [ruleId, text, tags, source])).toEqual([
    ["s.a.b-c", "B c\n\nx &", ["tag"], "s#L2"],
    ["s.a.b-c-2", "B c\n\n# no", [], "s#L5"],
    ["s.a.b-c-2-2", "B c 2\n\ny", [], "s#L9"],
  ]);
});

test("what cannot be read whole is refused", () => {
  expect(() => imported(`${"- ".repeat(80)}deep`)).toThrow(/book.md: line 1: .*nested/);
  expect(() => imported(Buffer.from([80, 75, 0, 0]))).toThrow("not text");
});

test("a mention binds to the nearest cue of its sentence", () => {
  const graph = graphOf({
    a: "This REQUIRES the Fire Drill and x.1. See x.2. It is not an exception to x.2, but modifies x.2-old.",
    "x.1": "t",
    "x.2": "t",
    drill: { text: "t", tags: ["fire drill"] },
  });
  expect(inferEdges(graph.nodes()).map((e) => [e.targetId, e.relation, e.confidence])).toEqual([
    ["drill", "requires", 0.5],
    ["x.1", "requires", 1],
  ]);
});
