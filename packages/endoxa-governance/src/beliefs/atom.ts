import {
  BOOL_SORT,
  type Expr,
  func,
  InvalidArgumentError,
  RuleSyntaxError,
  uSort,
} from "@nomos/endoxa-solver";

/** A predicate applied to constants. */
export interface Atom {
  readonly predicate: string;
  readonly args: readonly string[];
}

export const INDIVIDUAL = uSort("U");
const MAX_ARGUMENTS = 256;
const NAME = /[a-z]\w*/y;
const SPACE = /\s*/y;

/** Reads `name` or `name(name, ...)`. Each name is a lower-case letter, then letters, digits or `_`. */
export function parseAtom(text: string): Atom {
  if (typeof text !== "string") throw new InvalidArgumentError("an atom must be a string");
  let at = 0;
  const take = (pattern: RegExp) => {
    pattern.lastIndex = at;
    const start = at;
    if (pattern.test(text)) at = pattern.lastIndex;
    return text.slice(start, at);
  };
  const fail = (wanted: string): never => {
    const cause = `expected ${wanted} in the atom ${JSON.stringify(text.slice(0, 80))}`;
    throw new RuleSyntaxError(cause, text, at);
  };
  const name = () => {
    take(SPACE);
    return take(NAME) || fail("a name that starts with a lower-case letter");
  };
  const predicate = name();
  const args: string[] = [];
  if (text[at] === "(") {
    do {
      if (args.length === MAX_ARGUMENTS) fail(`at most ${MAX_ARGUMENTS} arguments`);
      at++;
      args.push(name());
      take(SPACE);
    } while (text[at] === ",");
    if (text[at] !== ")") fail('"," or ")"');
    at++;
  }
  take(SPACE);
  if (at < text.length) fail("nothing more");
  return { predicate, args };
}

/** The one spelling of an atom: no spaces. */
export function atomText({ predicate, args }: Atom): string {
  return args.length === 0 ? predicate : `${predicate}(${args.join(",")})`;
}

export function predicateOver(predicate: string, terms: readonly Expr[]): Expr {
  return func(predicate, ...terms.map(() => INDIVIDUAL), BOOL_SORT)(...terms);
}

export function atomFormula({ predicate, args }: Atom): Expr {
  const constants = args.map((name) => func(name, INDIVIDUAL)());
  return predicateOver(predicate, constants);
}

export function isName(text: string): boolean {
  return /^[a-z]\w*$/.test(text);
}

/** Orders text by code unit, whatever the locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}
