import type { Constraints } from "../beliefs/constraints.js";
import type { Rule } from "../beliefs/rule.js";
import type { BeliefState } from "../ledger/state.js";

/** The ledger records that a predicate is functional as a link with this before its name. */
export const FUNCTIONAL = "functional:";

/** The constraints that were given, as the ledger's entries on rules and links amend them. */
export function constraintsInForce(given: Constraints, states: Iterable<BeliefState>): Constraints {
  const rules = new Map<string, Rule>(given.rules?.map((rule) => [rule.name, rule]));
  const functional = new Set(given.functionalPredicates);
  const confidences = { ...given.links?.confidence };
  for (const { target, targetKind, withdrawn, axiom, confidence, defeasible } of states) {
    const fixed = given.rules?.some((rule) => rule.name === target && rule.defeasible === false);
    if (targetKind === "rule" && !fixed) {
      if (withdrawn) {
        rules.delete(target);
      } else if (axiom !== null) {
        const rule = { name: target, axiom, confidence: confidence ?? 1 };
        rules.set(target, { ...rule, defeasible: defeasible ?? true });
      }
    } else if (target.startsWith(FUNCTIONAL) && !withdrawn) {
      functional.add(target.slice(FUNCTIONAL.length));
    } else if (withdrawn && Object.hasOwn(confidences, target)) {
      confidences[target] = 0;
    }
  }
  return {
    ...given,
    rules: [...rules.values()],
    functionalPredicates: [...functional],
    links: { ...given.links, confidence: confidences },
  };
}
