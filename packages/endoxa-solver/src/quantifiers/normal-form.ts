import { InvalidArgumentError } from "../errors.js";
import { type BoundVarExpr, type Expr, isGround, make, withArgs } from "../expressions/expr.js";
import { apply, exists, FALSE, forAll, junction, not, TRUE } from "../expressions/factories.js";
import { BIT_SORT, BOOL_SORT, type Sort } from "../expressions/sorts.js";
import { freshSymbol } from "../expressions/symbols.js";

type Junction = "and" | "or";

const MAX_SPLITS = 4096;

const IS_SET = freshSymbol("set", [BIT_SORT], BOOL_SORT);
const bit = () => apply(IS_SET, [apply(freshSymbol("bit", [], BIT_SORT), [])]);
const BOTH_BITS = junction("and", [bit(), not(bit())]);

export function freshVariable(sort: Sort): BoundVarExpr {
  return make("variable", sort, [], freshSymbol("X", [], sort)) as BoundVarExpr;
}

/** Replaces free variables. No quantifier within may bind a variable of a replacement. */
export function substitute(root: Expr, replacements: ReadonlyMap<Expr, Expr>): Expr {
  const done = new Map(replacements);
  const visit = (expr: Expr): Expr => {
    if (!expr.free.some((variable) => replacements.has(variable))) return expr;
    let result = done.get(expr);
    if (result !== undefined) return result;
    if (expr.kind === "Quantifier") {
      const { vars, body } = expr;
      const rebinds = vars.some((variable) => replacements.has(variable));
      const outer = () =>
        new Map([...replacements].filter(([key]) => !vars.some((v) => v === key)));
      result = withArgs(expr, [rebinds ? substitute(body, outer()) : visit(body), ...vars]);
    } else {
      result = withArgs(expr, expr.args.map(visit));
    }
    done.set(expr, result);
    return result;
  };
  return visit(root);
}

/**
 * An equivalent formula of only `and`, `or` and quantifiers, over literals and ground formulas.
 * Each quantifier has the least scope that it can, which keeps Skolem functions few and small.
 */
export function negationNormalForm(formula: Expr): Expr {
  const form = new NormalForm();
  const result = form.of(formula, true);
  return form.usesBits ? join("and", [BOTH_BITS, result]) : result;
}

class NormalForm {
  usesBits = false;
  private splits = 0;
  private readonly done = new Map<number, Expr>();
  private readonly scoped = new Map<string, Expr>();

  of(expr: Expr, positive: boolean): Expr {
    if (expr.kind === "Const") return expr.value === positive ? TRUE : FALSE;
    if (isGround(expr)) return positive ? expr : not(expr);
    const key = positive ? expr.id : -expr.id;
    let result = this.done.get(key);
    if (result === undefined) {
      result = this.convert(expr, positive);
      this.done.set(key, result);
    }
    return result;
  }

  private convert(expr: Expr, positive: boolean): Expr {
    const [a, b, c] = expr.args as [Expr, Expr, Expr];
    switch (expr.op) {
      case "not":
        return this.of(a, !positive);
      case "and":
      case "or": {
        const parts = expr.args.map((arg) => this.of(arg, positive));
        return join((expr.op === "and") === positive ? "and" : "or", parts);
      }
      case "implies":
        return join(positive ? "or" : "and", [this.of(a, !positive), this.of(b, positive)]);
      case "iff":
        return this.branch(a, this.of(b, positive), this.of(b, !positive));
      case "xor":
        return this.branch(a, this.of(b, !positive), this.of(b, positive));
      case "ite":
        return this.branch(a, this.of(b, positive), this.of(c, positive));
      case "forall":
      case "exists":
        return this.quantifier((expr.op === "forall") === positive, expr.vars, a, positive);
      default:
        return this.atom(expr, positive);
    }
  }

  private branch(condition: Expr, whenTrue: Expr, whenFalse: Expr): Expr {
    return join("and", [
      join("or", [this.of(condition, false), whenTrue]),
      join("or", [this.of(condition, true), whenFalse]),
    ]);
  }

  /** Splits an atom on a formula that stands among its terms, until none does. */
  private atom(atom: Expr, positive: boolean): Expr {
    const inner = innerFormula(atom, new Set());
    if (inner === undefined) return positive ? atom : not(atom);
    if (++this.splits > MAX_SPLITS) {
      const cause = "formulas among the terms of a quantified formula";
      throw new InvalidArgumentError(`${cause} may split it into at most ${MAX_SPLITS} cases`);
    }
    const given = (truth: Expr) => this.of(assume(atom, inner, truth, new Map()), positive);
    return this.branch(inner, given(TRUE), given(FALSE));
  }

  private quantifier(all: boolean, vars: readonly BoundVarExpr[], body: Expr, positive: boolean) {
    const bits = new Map<Expr, Expr>();
    const bound = vars.map((variable) => {
      if (variable.sort !== BOOL_SORT) return variable;
      const standIn = freshVariable(BIT_SORT);
      bits.set(variable, apply(IS_SET, [standIn]));
      this.usesBits = true;
      return standIn;
    });
    const matrix = this.of(bits.size === 0 ? body : substitute(body, bits), positive);
    if (all && !matrix.quantified && matrix.op !== "and") return forAll(bound, matrix);
    return bound.reduceRight((inner, variable) => this.bind(all, variable, inner), matrix);
  }

  private bind(all: boolean, variable: BoundVarExpr, body: Expr): Expr {
    if (!body.free.includes(variable)) return body;
    const key = `${all}${variable.id} ${body.id}`;
    let result = this.scoped.get(key);
    if (result === undefined) {
      result = this.narrow(all, variable, body);
      this.scoped.set(key, result);
    }
    return result;
  }

  private narrow(all: boolean, variable: BoundVarExpr, body: Expr): Expr {
    const quantify = all ? forAll : exists;
    const { op, args } = body;
    if (body.op === (all ? "forall" : "exists") && body.kind === "Quantifier") {
      return quantify([variable, ...body.vars], body.body);
    }
    if (op !== "and" && op !== "or") return quantify([variable], body);
    if ((op === "and") === all) {
      const parts = args.map((arg) => this.bind(all, variable, arg));
      return join(op, parts);
    }
    const inside = args.filter((arg) => arg.free.includes(variable));
    if (inside.length === args.length) return quantify([variable], body);
    const outside = args.filter((arg) => !arg.free.includes(variable));
    return join(op, [...outside, this.bind(all, variable, join(op, inside))]);
  }
}

function join(op: Junction, parts: readonly Expr[]): Expr {
  const [neutral, decisive] = op === "and" ? [TRUE, FALSE] : [FALSE, TRUE];
  const flat = new Set<Expr>();
  for (const part of parts) {
    if (part === decisive) return decisive;
    if (part.op === op) for (const arg of part.args) flat.add(arg);
    else if (part !== neutral) flat.add(part);
  }
  return junction(op, [...flat]);
}

/** A Boolean argument, or the condition of a term, that keeps an atom from being plain. */
function innerFormula(expr: Expr, seen: Set<Expr>): Expr | undefined {
  for (const arg of expr.args) {
    if (isGround(arg) || seen.has(arg)) continue;
    seen.add(arg);
    if (arg.sort === BOOL_SORT) return arg;
    const inner = arg.op === "ite" ? arg.args[0] : innerFormula(arg, seen);
    if (inner !== undefined) return inner;
  }
  return undefined;
}

/** An atom or term in which a formula among its terms is known to be true, or false. */
function assume(expr: Expr, formula: Expr, truth: Expr, done: Map<Expr, Expr>): Expr {
  const visit = (arg: Expr): Expr => {
    if (arg === formula) return truth;
    if (arg.sort === BOOL_SORT || arg.args.length === 0 || isGround(arg)) return arg;
    const result = done.get(arg) ?? assume(arg, formula, truth, done);
    done.set(arg, result);
    return result;
  };
  const [condition, whenTrue, whenFalse] = expr.args as [Expr, Expr, Expr];
  if (expr.op === "ite" && condition === formula)
    return visit(truth === TRUE ? whenTrue : whenFalse);
  return withArgs(expr, expr.args.map(visit));
}
