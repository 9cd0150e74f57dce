import {
  BOOL_SORT,
  type Expr,
  type FuncDecl,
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
/** An atom that is spelled in the one way, as every stored one is. */
const PLAIN = /^[a-z]\w*\([a-z]\w*(?:,[a-z]\w*){0,7}\)$/;
const MAX_CACHED = 20_000;
const predicates = new Map<string, FuncDecl>();

/** Reads `name` or `name(name, ...)`. Each name is a lower-case letter, then letters, digits or `_`. */
export function parseAtom(text: string): Atom {
  if (typeof text !== "string") throw new InvalidArgumentError("an atom must be a string");
  if (!PLAIN.test(text)) return scanAtom(text);
  const open = text.indexOf("(");
  return { predicate: text.slice(0, open), args: text.slice(open + 1, -1).split(",") };
}

function scanAtom(text: string): Atom {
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
  let declared = predicates.get(predicate);
  if (declared?.domain.length !== terms.length) {
    declared = func(predicate, ...terms.map(() => INDIVIDUAL), BOOL_SORT);
    if (predicates.size >= MAX_CACHED) predicates.clear();
    predicates.set(predicate, declared);
  }
  return declared(...terms);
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
