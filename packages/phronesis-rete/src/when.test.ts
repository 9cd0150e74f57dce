import fc from "fast-check";
import { expect, test } from "vitest";
import { parseWhen } from "./index.js";

test("clauses become conditions", () => {
  const when = [{ a: "x" }, { b: ["?y", "z"] }, { not: { c: true } }, { __script__: "true" }];
  const conditions = [
    { predicate: "a", args: ["x"] },
    { predicate: "b", args: ["?y", "z"] },
    { predicate: "c", args: [], negated: true },
    { predicate: "__script__", script: "true" },
  ];
  expect(parseWhen(when)).toEqual({ branches: [{ suffix: "", conditions }], notices: [] });
});

test("each combination of alternatives is a branch", () => {
  const { branches } = parseWhen([
    { or: [{ a: true }, { or: [{ b: true }, { c: true }] }] },
    { or: [{ d: true }, { e: true }] },
  ]);
  expect(
    branches.map(({ suffix, conditions }) => conditions.map((c) => c.predicate).join("") + suffix),
  ).toEqual(["ad#or0-or0", "ae#or0-or1", "bd#or1-or0", "be#or1-or1", "cd#or2-or0", "ce#or2-or1"]);
});

test("capitals and false load, with notices", () => {
  const { branches, notices } = parseWhen([
    { NOT: { Or: [{ Big: false }, { __Script__: "true" }] } },
  ]);
  expect(branches[0].conditions).toEqual([
    { predicate: "Big", args: [], negated: true },
    { predicate: "__script__", script: "true", negated: true },
  ]);
  expect(notices).toHaveLength(5);
  expect(notices[3]).toMatch(/^when\[0\]\.NOT\.Or\[0\]\.Big: false means/);
});

const either = { or: [{ a: true }, { b: true }] };
const deep = Array.from({ length: 50_000 }).reduce((inner) => ({ not: inner }), { a: true });

test.each([
  [undefined, "when: found nothing; expected a non-empty array"],
  [[], "when: found []"],
  [["a"], 'when[0]: found "a"; expected an object with one key'],
  [[{ a: true, b: true }], 'when[0]: found {"a":true,"b":true}'],
  [[either, { or: [{ a: 3 }] }], "when[1].or[0].a: found 3; expected a string"],
  [[{ a: ["x", null] }], "when[0].a[1]: found null"],
  [[{ or: [] }], "when[0].or: found []"],
  [[{ not: [either] }], "when[0].not: found [{"],
  [[{ __script__: "1 + * 2" }], 'when[0].__script__: "1 + * 2", line 1, column 5'],
  [
    [{ __script__: "!facts_contains('p', [])" }],
    "column 2: there is no function named facts_contains",
  ],
  [[{ __script__: "facts_count('p') > 1" }], "write facts_count('predicate', [arguments])"],
  [Array(200).fill(either), "over 1,024 combinations"],
  [Array(257).fill({ a: true }), "over 256 conditions"],
  [[deep], "nest over 32 deep"],
  [[[deep]], "when[0]: found"],
])("bad input %# is named", (when, message) => {
  expect(() => parseWhen(when)).toThrow(
    expect.objectContaining({ code: "invalid_when", message: expect.stringContaining(message) }),
  );
});

test("a script may call its own functions and the built-in ones", () => {
  const script = "fn f(x) { x.to_lower().len() } f('a') == facts_count('p', [])";
  expect(parseWhen([{ __script__: script }]).branches[0].conditions[0].script).toBe(script);
});

test("1,024 combinations are allowed", () => {
  expect(parseWhen(Array(10).fill(either)).branches).toHaveLength(1024);
});

test("the branches mean what the clauses mean, under distinct suffixes", () => {
  const clause = (depth) => {
    const leaf = fc.constantFrom({ a: true }, { b: true }, { c: true });
    if (depth === 0) return leaf;
    const inner = clause(depth - 1);
    const or = fc.array(inner, { minLength: 1, maxLength: 2 });
    return fc.oneof(leaf, fc.record({ not: inner }), fc.record({ or }));
  };
  const when = fc.array(clause(4), { minLength: 1, maxLength: 2 });
  fc.assert(
    fc.property(when, fc.subarray(["a", "b", "c"]), (clauses, truths) => {
      const holds = (c) =>
        c.not ? !holds(c.not) : (c.or?.some(holds) ?? truths.includes(Object.keys(c)[0]));
      const met = ({ predicate, negated = false }) => truths.includes(predicate) !== negated;
      const { branches } = parseWhen(clauses);
      expect(branches.some(({ conditions }) => conditions.every(met))).toBe(clauses.every(holds));
      expect(new Set(branches.map(({ suffix }) => suffix)).size).toBe(branches.length);
    }),
    { numRuns: 300 },
  );
});
