import { ArityMismatchError, InvalidArgumentError, SortMismatchError } from "../errors.js";
import { type BoundVarExpr, type Expr, isExpr, make, type Pattern } from "./expr.js";
import { BOOL_SORT, INT_SORT, type Sort } from "./sorts.js";
import { type Signature, symbolOf } from "./symbols.js";

/** A declared symbol. Call it to apply it. */
export interface FuncDecl {
  (...args: Expr[]): Expr;
  readonly name: string;
  readonly domain: readonly Sort[];
  readonly range: Sort;
}

export const TRUE = make("true", BOOL_SORT, []);
export const FALSE = make("false", BOOL_SORT, []);

/** The formula true or the formula false. */
export function boolVal(value: boolean): Expr {
  if (typeof value !== "boolean") throw new InvalidArgumentError("boolVal takes true or false");
  return value ? TRUE : FALSE;
}

/** A proposition. */
export function bool(name: string): Expr {
  return apply(symbolOf(name, [], BOOL_SORT), []);
}

/** An integer unknown, which can be compared for equality and nothing else. */
export function int(name: string): Expr {
  return apply(symbolOf(name, [], INT_SORT), []);
}

/** A function, predicate or constant: the sorts of its arguments, then that of its result. */
export function func(name: string, ...sorts: [...Sort[], Sort]): FuncDecl {
  const symbol = symbolOf(name, sorts.slice(0, -1), sorts.at(-1) as Sort);
  const call = Object.defineProperty((...args: Expr[]) => apply(symbol, args), "name", {
    value: name,
  });
  return Object.assign(call, { domain: symbol.domain, range: symbol.range });
}

export function apply(symbol: Signature, args: readonly Expr[]): Expr {
  const { name, domain, range } = symbol;
  if (args.length !== domain.length) {
    throw new ArityMismatchError(`${name} takes ${domain.length} argument(s), not ${args.length}`);
  }
  for (let i = 0; i < args.length; i++) requireSort(args[i] as Expr, domain[i] as Sort, name);
  return make("apply", range, args, symbol);
}

/** A variable for {@link forAll} or {@link exists} to bind. */
export function boundVar(name: string, sort: Sort): BoundVarExpr {
  return make("variable", sort, [], symbolOf(name, [], sort, "variable")) as BoundVarExpr;
}

/** True when every formula is, and so when there is none. */
export function and(...formulas: Expr[]): Expr {
  return junction("and", formulas);
}

/** True when some formula is, and so false when there is none. */
export function or(...formulas: Expr[]): Expr {
  return junction("or", formulas);
}

export function junction(op: "and" | "or", formulas: readonly Expr[]): Expr {
  if (formulas.length > 1) return connect(op, formulas);
  if (formulas.length === 0) return boolVal(op === "and");
  return requireSort(formulas[0] as Expr, BOOL_SORT, op);
}

/** Negation. */
export function not(formula: Expr): Expr {
  return connect("not", [formula]);
}

/** Implication. */
export function implies(premise: Expr, conclusion: Expr): Expr {
  return connect("implies", [premise, conclusion]);
}

/** True when both formulas are true or both are false. */
export function iff(left: Expr, right: Expr): Expr {
  return connect("iff", [left, right]);
}

/** True when exactly one of the formulas is. */
export function xor(left: Expr, right: Expr): Expr {
  return connect("xor", [left, right]);
}

/** Equality between two expressions of one sort. Between formulas it is {@link iff}. */
export function eq(left: Expr, right: Expr): Expr {
  requireSort(right, requireExpr(left, "=").sort, "=");
  return make(left.sort === BOOL_SORT ? "iff" : "eq", BOOL_SORT, [left, right]);
}

/** If-then-else, over formulas or terms. */
export function ite(condition: Expr, whenTrue: Expr, whenFalse: Expr): Expr {
  requireSort(condition, BOOL_SORT, "ite");
  requireSort(whenFalse, requireExpr(whenTrue, "ite").sort, "ite");
  return make("ite", whenTrue.sort, [condition, whenTrue, whenFalse]);
}

/** A pattern for a quantifier. Patterns never change a verdict. */
export function multiPattern(...terms: Expr[]): Pattern {
  if (terms.length === 0) throw new ArityMismatchError("a pattern needs at least one term");
  for (const term of terms) requireExpr(term, "multiPattern");
  return make("pattern", BOOL_SORT, terms) as Pattern;
}

/** The body holds whatever the variables stand for. */
export function forAll(vars: readonly Expr[], body: Expr, patterns: readonly Expr[] = []): Expr {
  return quantify("forall", vars, body, patterns);
}

/** The body holds for some value of the variables. */
export function exists(vars: readonly Expr[], body: Expr, patterns: readonly Expr[] = []): Expr {
  return quantify("exists", vars, body, patterns);
}

function quantify(
  op: "forall" | "exists",
  vars: readonly Expr[],
  body: Expr,
  patterns: readonly Expr[],
): Expr {
  requireSort(body, BOOL_SORT, op);
  if (!Array.isArray(vars) || vars.some((each) => !isExpr(each) || each.op !== "variable")) {
    throw new InvalidArgumentError(`${op} takes a list of variables made by boundVar()`);
  }
  if (vars.length === 0) return body;
  const hints = patterns.map((hint) => (hint?.op === "pattern" ? hint : multiPattern(hint)));
  return make(op, BOOL_SORT, [body, ...new Set(vars), ...hints]);
}

function connect(op: "and" | "or" | "not" | "implies" | "iff" | "xor", args: readonly Expr[]) {
  for (const arg of args) requireSort(arg, BOOL_SORT, op);
  return make(op, BOOL_SORT, args);
}

function requireExpr(value: Expr, user: string): Expr {
  if (!isExpr(value)) {
    throw new InvalidArgumentError(`${user} expected an expression, not ${typeof value}`);
  }
  if (value.op === "pattern") throw new SortMismatchError(`${user} cannot take a bare pattern`);
  return value;
}

function requireSort(value: Expr, sort: Sort, user: string): Expr {
  if (requireExpr(value, user).sort !== sort) {
    throw new SortMismatchError(`${user} expected sort ${sort.name}, not ${value.sort.name}`);
  }
  return value;
}

/** Throws unless `expr` has no free variable and, if `sort` is given, has that sort. */
export function requireClosed(expr: Expr, user: string, sort?: Sort): void {
  const [variable] = (sort ? requireSort(expr, sort, user) : requireExpr(expr, user)).free;
  if (variable !== undefined) {
    throw new InvalidArgumentError(`${user} needs a closed formula, but ${variable.name} is free`);
  }
}
