import { type Expr, type FofStatement, InvalidArgumentError, parseFof } from "@nomos/endoxa-solver";
import { requireId, requireOneOf, requireProbability } from "../validation.js";

/** A closed FOF formula that beliefs must respect. */
export interface Rule {
  readonly name: string;
  /** One `fof(name, axiom, formula).` */
  readonly axiom: string;
  /** A defeasible rule at 0 is inactive. */
  readonly confidence: number;
  /** Whether it may be given up. True if omitted. */
  readonly defeasible?: boolean | undefined;
}

const PREMISE_ROLES = ["axiom", "hypothesis", "assumption"];
const MAX_CACHED = 20_000;
const parsed = new Map<string, Expr>();

/** Reads one closed FOF statement whose role is `axiom`, `hypothesis` or `assumption`. */
export function parsePremiseFof(text: string): FofStatement {
  return parseStrictly(text, PREMISE_ROLES);
}

/** Reads one closed FOF statement whose role is `conjecture`. */
export function parseQueryFof(text: string): FofStatement {
  return parseStrictly(text, ["conjecture"]);
}

function parseStrictly(text: string, roles: readonly string[]): FofStatement {
  if (typeof text !== "string") throw new InvalidArgumentError("a FOF statement must be a string");
  return parseFof(text, { roles, closed: true });
}

/** A rule that keeps `text` as it is, and takes its name from it unless given one. */
export function ruleFromFof(
  text: string,
  options: Pick<Rule, "confidence" | "defeasible"> & { readonly name?: string | undefined },
): Rule {
  const { name = parsePremiseFof(text).name, confidence, defeasible = true } = options;
  const rule = { name, axiom: text, confidence, defeasible };
  ruleFormula(rule);
  return rule;
}

/** The formula of a premise's text. The same rules come with every call, so these are kept. */
export function axiomFormula(text: string): Expr {
  let expr = parsed.get(text);
  if (expr === undefined) {
    expr = parsePremiseFof(text).expr;
    if (parsed.size >= MAX_CACHED) parsed.clear();
    parsed.set(text, expr);
  }
  return expr;
}

/** The formula of a rule, which is validated. */
export function ruleFormula(rule: Rule): Expr {
  requireId(rule?.name, "a rule's name");
  requireProbability(rule.confidence, `the confidence of the rule "${rule.name}"`);
  requireOneOf(rule.defeasible ?? true, [true, false], `defeasible, in the rule "${rule.name}",`);
  return axiomFormula(rule.axiom);
}
