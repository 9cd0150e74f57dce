import { type Expr, subexpressions } from "../expressions/expr.js";
import { junction, requireClosed } from "../expressions/factories.js";
import type { Sort } from "../expressions/sorts.js";
import type { Signature } from "../expressions/symbols.js";
import { spell } from "./spell.js";

const OPERATORS: Readonly<Record<string, string>> = { implies: "=>", iff: "=", eq: "=" };

/**
 * SMT-LIB declarations and assertions for closed formulas, to put the same question to another
 * solver. Each name gets a number, since SMT-LIB allows a name only one signature.
 */
export function toSmtLib(formulas: readonly Expr[]): string {
  const all = junction("and", formulas);
  requireClosed(all, "toSmtLib");
  const sorts = new Set<Sort>();
  const symbols = new Set<Signature>();
  for (const expr of subexpressions(all)) {
    if (expr.sort.kind === "uninterpreted") sorts.add(expr.sort);
    if (expr.op === "apply") symbols.add(expr.symbol);
  }
  return [
    ...[...sorts].map((sort) => `(declare-sort ${sortName(sort)} 0)`),
    ...[...symbols].map((symbol) => {
      const domain = symbol.domain.map(sortName).join(" ");
      return `(declare-fun ${nameOf(symbol)} (${domain}) ${sortName(symbol.range)})`;
    }),
    ...formulas.map((formula) => `(assert ${spell(formula, piecesOf)})`),
    "",
  ].join("\n");
}

function piecesOf(expr: Expr): (Expr | string)[] {
  if (expr.kind === "Quantifier") {
    const vars = expr.vars.map(({ symbol, sort }) => `(${nameOf(symbol)} ${sortName(sort)})`);
    return [`(${expr.op} (${vars.join(" ")}) `, expr.body, ")"];
  }
  const isNamed = expr.op === "apply" || expr.op === "variable";
  const head = isNamed ? nameOf(expr.symbol) : (OPERATORS[expr.op] ?? expr.op);
  if (expr.args.length === 0) return [head];
  return [`(${head}`, ...expr.args.flatMap((arg) => [" ", arg]), ")"];
}

function sortName(sort: Sort): string {
  return sort.kind === "uninterpreted" ? nameOf(sort) : sort.name;
}

function nameOf({ name, id }: Sort | Signature): string {
  return `|${name.replace(/[|\\]/g, "_")}!${id}|`;
}
