import { expect, test } from "vitest";
import { runScript, scriptMentions } from "../index.js";

test.each([
  ["1 + 2 * 3 - 8 / 3 % 5", 5],
  ["[-7 / 2, -7 % 2, 0 * -1, 1_000, 0xff]", [-3, -1, 0, 1000, 255]],
  ["\uFEFF// one\r\n/* a /* nested */ b */ 1\r\n", 1],
  ["1 < 2 && 'a' <= 'b' && !(2 >= 3) && 1 != '1'", true],
  ["true || 1 / 0", true],
  [String.raw`"a\n\x41\u00e9\"\\" + 'it\'s' + 1`, "a\nAé\"\\it's1"],
  ["let n = 2; `a``${n + 1}${`<${[n, 'x']}>`} ${if n > 1 { '}' }}$`", 'a`3<[2, "x"]> }$'],
  ["let x = 1; { let x = 2; x += 1; } x", 1],
  ["let x = if false { 1 } else if true { 2 } else { 3 }; x *= 4; x", 8],
  ["let s = 0; for i in 1..=9 { if i == 2 { continue } if i > 4 { break; } s += i } s", 8],
  ["let s = ''; for (c, i) in 'a😀' { s += i + c } s", "0a1😀"],
  [
    "let s = 0; for i in 0..9 { s += if i == 1 { continue } else if i == 4 { break } else { i } } s",
    5,
  ],
  ["fn f() { while true { let x = { return 7 }; } } f() + 1", 8],
  ["let i = 0; while i < 5 { i += 2 } i", 6],
  ["for i in 0..9 { if i == 3 { return i } } 0", 3],
  ["let r = 5.fact(); fn fact(n) { if n < 2 { return 1; } n * fact(n - 1) } r", 120],
  [
    "[2 in [1, 2], 'b' in 'abc', 'k' in #{k: ()}, 3 in 0..3, 3 !in [1]]",
    [true, true, true, false, true],
  ],
  [
    "let m = #{a: [1], 'b c': 2}; m.a.push(2); m['b c'] += 1; m.d = m.a[-1]; m",
    { a: [1, 2], "b c": 3, d: 2 },
  ],
  [
    "let a = [1]; a.push(2); let b = a; b.push(3); a[0] = 9; [a, b]",
    [
      [9, 2],
      [1, 2, 3],
    ],
  ],
  ["let a = []; a.push(1); a.push(a); a += a; a", [1, [1], 1, [1]]],
  ["fn f(a) { a.push(2) } let a = []; a.push(1); f(a); for x in a { a.push(x) } a", [1, 1]],
  ["let a = []; for i in 0..9000 { a.push(a.len) } a[-1]", 8999],
  ["[#{a: [1]} == #{a: [1]}, #{a: ()} == #{b: ()}, [1] + [2] == [1, 2]]", [true, false, true]],
  [
    "let s = 'é😀x'; [s.len, len(s), s[1], s.index_of('x'), s.sub_string(1, 1)]",
    [3, 3, "😀", 2, "😀"],
  ],
  [
    "['abc'.sub_string(-2), 'abc'.sub_string(9, 1), 'aba'.index_of('a', 1), [1, 2].index_of(3)]",
    ["bc", "", 2, -1],
  ],
  [
    "['a,b,'.split(','), ' a  b'.split(), 'ab'.split('')]",
    [
      ["a", "b", ""],
      ["a", "b"],
      ["a", "b"],
    ],
  ],
  ["['aB'.to_lower(), 'aB'.to_upper(), 12.to_string(), parse_int(' -4 ')]", ["ab", "AB", "12", -4]],
  [
    "[''.is_empty, [].is_empty(), 'ab'.starts_with('a'), 'ab'.ends_with('a')]",
    [true, true, true, false],
  ],
])("%s", (source, value) => {
  expect(runScript(source)).toEqual(value);
});

test.each([
  ["let x = 1;\r\n  x +* 2", "script_syntax", "line 2, column 6: expected a value"],
  ["import 'fs'", "script_syntax", '"import" is not part of'],
  ["eval('1')", "script_syntax", '"eval" is not part of'],
  ["1.5", "script_syntax", "not an integer"],
  ["'abc", "script_syntax", "no closing quote"],
  ["`${1}", "script_syntax", "no closing backtick"],
  ["/* x", "script_syntax", "no closing */"],
  ["'\\d'", "script_syntax", "unknown escape"],
  ["fn f() { break }", "script_syntax", "outside a loop"],
  ["f() = 1", "script_syntax", "== compares"],
  ["1;\n'a'.trim()", "script_runtime", "line 2, column 5: there is no function named trim"],
  ["let x = 1; fn f() { x } f()", "script_runtime", "no variable named x"],
  ["const a = []; a.push(1)", "script_runtime", "a is a constant"],
  ["if 1 { 2 }", "script_runtime", "expected true or false, found an integer"],
  ["'3' < 4", "script_runtime", "< does not apply to a string and an integer"],
  ["[1][1]", "script_runtime", "index 1 is outside"],
  ["1 % 0", "script_runtime", "division by zero"],
  ["9007199254740991 + 1", "script_runtime", "below 2^53"],
  ["parse_int('')", "script_runtime", "not an integer"],
])("%s is an error", (source, code, message) => {
  expect(() => runScript(source)).toThrow(
    expect.objectContaining({ code, message: expect.stringContaining(message) }),
  );
});

test("a provider reads its event and calls the host", () => {
  const emitted = [];
  runScript("fn go() { for f in event.files { emit_fact('seen', [f]) } } go()", {
    variables: { event: { files: ["a", "b"] } },
    functions: { emit_fact: (...args) => void emitted.push(args) },
  });
  expect(emitted).toEqual([
    ["seen", ["a"]],
    ["seen", ["b"]],
  ]);
});

test("a host function's error gets the place of the call", () => {
  const cause = new Error("too many facts");
  const fail = () => {
    throw cause;
  };
  expect(() => runScript("\n  fail()", { functions: { fail } })).toThrow(
    expect.objectContaining({ name: "ScriptError", line: 2, column: 3, cause }),
  );
});

test("mentions are found wherever they stand", () => {
  expect(
    scriptMentions(
      "fn f(x) { facts_count('a', ['k', '*', 5, x]) } !facts_contain('b', [?v, '?w'])",
    ),
  ).toEqual({
    calls: [
      { predicate: "a", args: ["k", null, "5", null], exact: false },
      { predicate: "b", args: [null, null], exact: true },
    ],
    literals: [],
  });
  expect(scriptMentions("facts[0].predicate == `p`").literals).toEqual(["p"]);
  expect(scriptMentions("let p = 'q'; facts_contain(p, [])")).toEqual({
    calls: [],
    literals: ["q"],
  });
});
