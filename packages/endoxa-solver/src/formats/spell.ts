import type { Expr } from "../expressions/expr.js";

/** Writes out an expression of any depth, given the text and the parts that each node stands for. */
export function spell(root: Expr, piecesOf: (expr: Expr) => (Expr | string)[]): string {
  let text = "";
  const pending: (Expr | string)[] = [root];
  for (let item = pending.pop(); item !== undefined; item = pending.pop()) {
    if (typeof item === "string") text += item;
    else for (const piece of piecesOf(item).reverse()) pending.push(piece);
  }
  return text;
}
