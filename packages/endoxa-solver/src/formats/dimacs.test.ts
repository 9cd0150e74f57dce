import { expect, test } from "vitest";
import { bool, boolVal, not, or, parseDimacs } from "../index.js";

test.each([
  "p cnf 3 2\n1 -2 0\n3 0\n",
  "\ufeffc p cnf 9 9\r\n\r\nP  CNF 3  2 \r\n\t1 -2\r\n0 3",
  "p cnf 3 2\n1 -2 0\nc between\n3 0\n%\n0\n",
])("reads %j", (text) => {
  expect(parseDimacs(text).formulas).toEqual([
    { name: "clause_1", expr: or(bool("1"), not(bool("2"))) },
    { name: "clause_2", expr: bool("3") },
  ]);
});

test("an empty clause is false", () => {
  expect(parseDimacs("p cnf 0 1\n0\n").formulas[0].expr).toBe(boolVal(false));
});

test.each([
  ["", 'expected "p cnf VARIABLES CLAUSES"'],
  ["1 2 0", 'line 1, column 1: expected "p cnf'],
  ["p cnf 2 1\n1 x 0", 'line 2, column 3: expected a literal or 0, found "x"'],
  ["p cnf 2 1\n1 3 0", "line 2, column 3: expected a variable up to 2"],
  ["p cnf 2 3\n1 2 0\n", "expected the header's 3 clause(s), found 1"],
])("refuses %j", (text, message) => {
  expect(() => parseDimacs(text)).toThrow(message);
});
