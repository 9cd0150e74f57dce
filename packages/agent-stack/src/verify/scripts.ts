/** A script of the simple kinds that the solver can follow. */
export type Script =
  | { readonly kind: "and" | "or"; readonly parts: readonly Script[] }
  | { readonly kind: "not"; readonly part: Script }
  | { readonly kind: "literal"; readonly value: boolean }
  | ({ readonly kind: "contains" } & Query)
  /** A count, or a variable read as an integer, is at least `bound`. */
  | { readonly kind: "atLeast"; readonly of: Query | string; readonly bound: number };

/** A pattern of facts: constants, `?variables` and `*`. */
export interface Query {
  readonly predicate: string;
  readonly args: readonly string[];
}

const TEXT = String.raw`(?:'[^'\\]*'|"[^"\\]*")`;
const QUERY = String.raw`\(\s*('\w+'|"\w+")\s*,\s*\[\s*((?:${TEXT}\s*,\s*)*(?:${TEXT})?)\s*\]\s*\)`;
const CONTAINS = new RegExp(`^facts_contain${QUERY}`);
const COMPARISON = new RegExp(
  String.raw`^(?:facts_count${QUERY}|(\?[A-Za-z_]\w*))\s*([<>]=?|[=!]=)\s*(\d{1,9})(?![\w.])`,
);

/** Reads comparisons with integers and fact queries under `!`, `&&` and `||`; else undefined. */
export function readScript(source: string): Script | undefined {
  let rest = source.trim();
  let understood = true;
  const take = (pattern: RegExp) => {
    const match = pattern.exec(rest);
    if (match) rest = rest.slice(match[0].length).trimStart();
    return match;
  };
  const list = (kind: "and" | "or", separator: RegExp, next: () => Script): Script => {
    const parts = [next()];
    while (take(separator)) parts.push(next());
    return { kind, parts };
  };
  const whole = () => list("or", /^\|\|/, () => list("and", /^&&/, operand));
  const operand = (): Script => {
    // `!` binds more tightly than a comparison, so it is followed only before these.
    if (take(/^!(?=\s*(?:[(!]|facts_contain))/)) return { kind: "not", part: operand() };
    if (take(/^\(/)) {
      const inner = whole();
      understood &&= take(/^\)/) !== null;
      return inner;
    }
    const contains = take(CONTAINS);
    if (contains) return { kind: "contains", ...queryOf(contains) };
    const compared = take(COMPARISON);
    if (compared)
      return comparison(compared[3] ?? queryOf(compared), compared[4], Number(compared[5]));
    const literal = take(/^(?:true|false)\b/);
    understood &&= literal !== null;
    return { kind: "literal", value: literal?.[0] === "true" };
  };
  const script = whole();
  return understood && rest === "" ? script : undefined;
}

function queryOf([, predicate = "", list = ""]: RegExpExecArray): Query {
  const args = list.match(new RegExp(TEXT, "g")) ?? [];
  return { predicate: predicate.slice(1, -1), args: args.map((arg) => arg.slice(1, -1)) };
}

function comparison(of: Query | string, operator: string | undefined, n: number): Script {
  const atLeast = (bound: number): Script => ({ kind: "atLeast", of, bound });
  const not = (part: Script): Script => ({ kind: "not", part });
  if (operator === ">=") return atLeast(n);
  if (operator === ">") return atLeast(n + 1);
  if (operator === "<") return not(atLeast(n));
  if (operator === "<=") return not(atLeast(n + 1));
  const equal: Script = { kind: "and", parts: [atLeast(n), not(atLeast(n + 1))] };
  return operator === "==" ? equal : not(equal);
}
