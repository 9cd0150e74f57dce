import { expect, test } from "vitest";
import * as s from "../index.js";
import { U, verified } from "../problems.fixture.js";

const a = s.func("a", U)();
const p = s.func("p", U, s.BOOL_SORT);
const x = s.boundVar("x", U);

test("equal structure gives the same object, and a signature is part of a symbol", () => {
  const again = s.boundVar("x", s.uSort("U"));
  expect(s.forAll([again], s.func("p", U, s.BOOL_SORT)(again))).toBe(s.forAll([x], p(x)));
  expect(s.func("a", s.uSort("V"))()).not.toBe(a);
  expect([s.and(), s.or()]).toEqual([s.boolVal(true), s.boolVal(false)]);
});

test("each expression says its kind", () => {
  const all = [s.int("n"), s.boolVal(true), p(a), x, s.exists([x], p(x)), s.multiPattern(p(x))];
  expect(all.map(({ kind }) => kind).join()).toBe("Var,Const,App,BoundVarExpr,Quantifier,Pattern");
});

test("a user's symbol is no connective, whatever its name", () => {
  const own = s.func("and", s.BOOL_SORT, s.BOOL_SORT, s.BOOL_SORT);
  expect(verified([own(p(a), s.not(p(a)))])).toBe("SAT");
});

test.each([
  ["arity_mismatch", () => p(a, a)],
  ["arity_mismatch", () => s.multiPattern()],
  ["sort_mismatch", () => p(s.int("n"))],
  ["sort_mismatch", () => s.eq(a, s.int("n"))],
  ["sort_mismatch", () => s.and(a)],
  ["sort_mismatch", () => s.forAll([x], x)],
  ["sort_mismatch", () => s.not(s.multiPattern(a))],
  ["invalid_argument", () => s.forAll([a], p(a))],
  ["invalid_argument", () => s.bool("")],
  ["invalid_argument", () => s.func("f")],
  ["invalid_argument", () => s.implies(p(a))],
])("ill-formed expression %# is refused as it is built: %s", (code, build) => {
  expect(build).toThrow(s.EndoxaError);
  expect(build).toThrow(expect.objectContaining({ code }));
});
