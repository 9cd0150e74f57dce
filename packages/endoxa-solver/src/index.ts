export { type Budget, type Statistics, type UnknownReason, validateBudget } from "./budget.js";
export {
  ArityMismatchError,
  EndoxaError,
  InternalError,
  InvalidArgumentError,
  RuleSyntaxError,
  SolverStateError,
  SortMismatchError,
} from "./errors.js";
export {
  type App,
  type BoundVarExpr,
  type Const,
  type Expr,
  type Pattern,
  type Quantifier,
  subexpressions,
  type Var,
} from "./expressions/expr.js";
export {
  and,
  bool,
  boolVal,
  boundVar,
  eq,
  exists,
  type FuncDecl,
  forAll,
  func,
  iff,
  implies,
  int,
  ite,
  multiPattern,
  not,
  or,
  xor,
} from "./expressions/factories.js";
export { BOOL_SORT, INT_SORT, type Sort, uSort } from "./expressions/sorts.js";
export type { Signature } from "./expressions/symbols.js";
export { parseDimacs } from "./formats/dimacs.js";
export type { NamedFormula, Problem } from "./formats/problem.js";
export { parseSmtLib } from "./formats/smtlib.js";
export { toSmtLib } from "./formats/smtlib-writer.js";
export {
  type FofOptions,
  type FofStatement,
  parseFof,
  parseFofFile,
  parseTptp,
} from "./formats/tptp.js";
export { toFof, toTptpExpr } from "./formats/tptp-writer.js";
export type { Interpretation, Model, Value } from "./model.js";
export { type CheckResult, type CoreOptions, Solver } from "./solver.js";
