import type { SyntaxNode, SyntaxRule } from "./parser.js";

export function kindOf(node: SyntaxNode | null | undefined): string {
  return node ? String(node.kind()) : "";
}

export function fieldText(node: SyntaxNode | null | undefined, field: string): string {
  return node?.field(field)?.text() ?? "";
}

/** A node's named children, less comments. */
export function partsOf(node: SyntaxNode | null | undefined): SyntaxNode[] {
  return node?.namedChildren().filter((child) => !kindOf(child).endsWith("comment")) ?? [];
}

export function ofKinds(...kinds: string[]): SyntaxRule[] {
  return kinds.map((kind) => ({ kind }));
}

/** The nodes of some kinds at or under a node, in the order of the text. */
export function findKinds(node: SyntaxNode, ...kinds: string[]): SyntaxNode[] {
  return node.findAll({ rule: { any: ofKinds(...kinds) } });
}

/** The nearest node above this one that is of one of some kinds. */
export function nearest(node: SyntaxNode, ...kinds: string[]): SyntaxNode | undefined {
  return node.ancestors().find((above) => kinds.includes(kindOf(above)));
}

/**
 * Where code does not parse, a function is only tokens in an error. This gives the name after the
 * last `keyword` that comes before a node in such an error.
 */
export function unfinishedFunction(node: SyntaxNode, keyword: string): string | undefined {
  const start = startOf(node);
  const tokens = nearest(node, "ERROR")?.children() ?? [];
  const at = tokens.findLastIndex((token) => kindOf(token) === keyword && startOf(token) < start);
  return at >= 0 && kindOf(tokens[at + 1]).endsWith("identifier")
    ? tokens[at + 1]?.text()
    : undefined;
}

export function startOf(node: SyntaxNode): number {
  return node.range().start.index;
}

/** Code without what a formatter may change: spacing, wrapping, trailing commas and quote marks. */
export function unformatted(code: string): string {
  return code
    .replace(/\s+/g, " ")
    .replace(/(?<!\w) | (?!\w)/g, "")
    .replace(/[,;](?=[)\]}>]|$)/g, "")
    .replaceAll("'", '"');
}
