import type { Rule } from "../rules/read-rule.js";

/** A name and a bracket, with nothing before it that makes it a method, a path or an attribute. */
const UNQUALIFIED_CALL = /(?<![\w.:$!@]|->|#!?\[|\b(?:fn|def|function|func|new) )([A-Za-z_]\w*)\(/g;

/** The functions that a rule's text patterns call by their bare names. */
export function symbolsOf({ binds, branches }: Pick<Rule, "binds" | "branches">): string[] {
  if (binds === false) return [];
  const patterns = branches
    .flatMap(({ conditions }) => conditions)
    .flatMap(({ predicate, args, negated }) =>
      predicate === "new_content_contains" && !negated ? (args?.[0] ?? []) : [],
    );
  const calls = patterns.flatMap((pattern) => [...pattern.matchAll(UNQUALIFIED_CALL)]);
  return [...new Set(calls.map(([, name = ""]) => name))];
}
