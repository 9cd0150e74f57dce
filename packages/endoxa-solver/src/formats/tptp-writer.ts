import { InvalidArgumentError } from "../errors.js";
import { type Expr, isExpr } from "../expressions/expr.js";
import { and, implies, or } from "../expressions/factories.js";
import { BOOL_SORT } from "../expressions/sorts.js";
import { spell } from "./spell.js";
import { LOWER_WORD, UPPER_WORD } from "./tptp-formula.js";

const INFIX = { and: " & ", or: " | ", implies: " => ", iff: " <=> ", xor: " <~> ", eq: " = " };

/** A formula or term in TPTP syntax. Sorts and patterns are left out, since FOF has none. */
export function toTptpExpr(expr: Expr): string {
  if (!isExpr(expr)) throw new InvalidArgumentError("toTptpExpr expected an expression");
  return spell(expr, piecesOf);
}

/** A whole statement: `fof(name, role, formula).` */
export function toFof(name: string, role: string, expr: Expr): string {
  if (!LOWER_WORD.test(role)) throw new InvalidArgumentError(`"${role}" cannot be a TPTP role`);
  return `fof(${/^\d+$/.test(name) ? name : quote(name)}, ${role}, ${toTptpExpr(expr)}).`;
}

function piecesOf(expr: Expr): (Expr | string)[] {
  const listed = (separator: string) => expr.args.flatMap((arg) => [separator, arg]).slice(1);
  const [a, b, c] = expr.args as [Expr, Expr, Expr];
  switch (expr.op) {
    case "true":
    case "false":
      return [`$${expr.op}`];
    case "variable":
      if (expr.sort === BOOL_SORT) break;
      return [variableName(expr.name)];
    case "apply":
      if (expr.symbol.domain.includes(BOOL_SORT)) break;
      return a ? [quote(expr.name), "(", ...listed(", "), ")"] : [quote(expr.name)];
    case "not":
      return ["~", a];
    case "forall":
    case "exists": {
      const names = expr.vars.map((variable) => variableName(variable.name)).join(", ");
      return [`(${expr.op === "forall" ? "!" : "?"} [${names}] : `, a, ")"];
    }
    case "ite":
      if (expr.sort !== BOOL_SORT) break;
      return [and(implies(a, b), or(a, c))];
    case "pattern":
      break;
    default:
      return ["(", ...listed(INFIX[expr.op]), ")"];
  }
  throw new InvalidArgumentError("FOF cannot express a pattern, or a formula used as a term");
}

function quote(name: string): string {
  if (name === "" || /[\r\n]/.test(name)) {
    throw new InvalidArgumentError(`${JSON.stringify(name)} cannot be a TPTP name`);
  }
  return LOWER_WORD.test(name) ? name : `'${name.replace(/['\\]/g, "\\$&")}'`;
}

function variableName(name: string): string {
  if (UPPER_WORD.test(name)) return name;
  return `V__${name.replace(/[^A-Za-z0-9]/g, (letter) => `_${letter.charCodeAt(0)}_`)}`;
}
