import fc from "fast-check";
import { RE2JS } from "re2js";
import { expect, it } from "vitest";
import { checkRegex, matchingPatterns, namedMatches } from "../regex.js";

const matches = async (pattern, text) => (await matchingPatterns([pattern], [text])).length === 1;

it.each([
  ["(?i)rm", "RM", true],
  ["(?i:a)b", "Ab", true],
  ["(?i:a)b", "AB", false],
  ["a.b", "a\nb", false],
  ["(?s)a.b", "a\nb", true],
  ["\\Ab", "a\nb", false],
  ["(?m)^b$", "a\nb\nc", true],
  ["a\\z", "a\n", false],
  ["(?x) a b # note", "ab", true],
  ["[[:digit:]]\\-[a-z&&[^x]]", "1-x", false],
  ["^\\w+$", "größe", true],
  ["\\p{Greek}", "λ", true],
])("%s on %j is %s", async (pattern, text, expected) =>
  expect(await matches(pattern, text)).toBe(expected),
);

it.each([
  ["(a", /unclosed group/],
  ["a(?=b)", /look-ahead/],
  ["(a)\\1", /backreferences/],
  ["*a", /nothing to repeat/],
  ["[z-a]", /invalid range/],
])("%s is refused", (pattern, cause) => expect(() => checkRegex(pattern)).toThrow(cause));

it("agrees with RE2, and names only text that every match holds", async () => {
  const { pattern } = fc.letrec((tie) => ({
    pattern: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom("a", "b", "B", ".", "\\s", "[^a]", "\\b", "^", "$", "ab"),
      fc
        .tuple(tie("pattern"), fc.constantFrom("", "|"), tie("pattern"))
        .map((parts) => parts.join("")),
      fc
        .tuple(
          fc.constantFrom("(", "(?i:", "(?m:"),
          tie("pattern"),
          fc.constantFrom(")", ")*", ")+", ")?", "){2}"),
        )
        .map((parts) => parts.join("")),
    ),
  }));
  const text = fc.string({ unit: fc.constantFrom(..."abAB \n"), maxLength: 6 });
  await fc.assert(
    fc.asyncProperty(pattern, text, async (regex, subject) => {
      const expected = RE2JS.compile(regex).matcher(subject).find();
      expect(await matches(regex, subject)).toBe(expected);
      if (expected) expect(subject).toContain(checkRegex(regex));
    }),
    { numRuns: 500 },
  );
});

it("gives the right answer for a pattern that would backtrack for ever", async () => {
  const long = "a".repeat(60);
  expect(await matchingPatterns(["(a+)+$", "(a+)+b|c", "a"], [`${long}c`])).toEqual([
    "(a+)+b|c",
    "a",
  ]);
  expect(await namedMatches("(?P<n>\\d+) ok", "1 ok, 22 ok")).toEqual([{ n: "1" }, { n: "22" }]);
});
