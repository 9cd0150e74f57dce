const TOKEN = /[¬∀∃∧∨⊕→↔⟷(),]|[^\s¬∀∃∧∨⊕→↔⟷(),]+/gu;
const SIGN = /^[¬∀∃∧∨⊕→↔⟷(),]$/u;

/** Loosest first. Only implication groups to the right. */
const LEVELS: readonly Readonly<Record<string, string>>[] = [
  { "↔": "<=>", "⟷": "<=>" },
  { "→": "=>" },
  { "∨": "|", "⊕": "<~>" },
  { "∧": "&" },
];

/** One of FOLIO's formulas in TPTP syntax. Throws a `SyntaxError` if it is malformed. */
export function folioToTptp(text: string): string {
  const tokens = (text.match(TOKEN) ?? []).reverse();
  const accept = (token: string) => tokens.at(-1) === token && tokens.pop() !== undefined;
  const fail = (): never => {
    throw new SyntaxError(`unexpected ${tokens.at(-1) ?? "end"} in ${text}`);
  };
  const name = () => (SIGN.test(tokens.at(-1) ?? "(") ? fail() : (tokens.pop() as string));
  const binary = (level: number, bound: readonly string[]): string => {
    const signs = LEVELS[level];
    if (signs === undefined) return unary(bound);
    let left = binary(level + 1, bound);
    while (Object.hasOwn(signs, tokens.at(-1) ?? "")) {
      const sign = signs[tokens.pop() as string];
      left = `(${left} ${sign} ${binary(sign === "=>" ? level : level + 1, bound)})`;
    }
    return left;
  };
  const unary = (bound: readonly string[]): string => {
    if (accept("¬")) return `~${unary(bound)}`;
    const quantifier = accept("∀") ? "!" : accept("∃") ? "?" : undefined;
    if (quantifier) return `(${quantifier}[X${bound.length}]: ${unary([...bound, name()])})`;
    if (accept("(")) {
      const inner = binary(0, bound);
      return accept(")") ? inner : fail();
    }
    const predicate = quoted(name());
    if (!accept("(")) return predicate;
    const args: string[] = [];
    do {
      const arg = name();
      args.push(bound.includes(arg) ? `X${bound.lastIndexOf(arg)}` : quoted(arg));
    } while (accept(","));
    return accept(")") ? `${predicate}(${args.join(", ")})` : fail();
  };
  const formula = binary(0, []);
  return tokens.length === 0 ? formula : fail();
}

function quoted(name: string): string {
  return `'${name.replace(/['\\]/g, "\\$&")}'`;
}
