import type { FileView } from "@nomos/core-types";
import { type MatchOptions, matchPlan, type Plan } from "@nomos/phronesis-rete/sources";
import type { RuleHead } from "../rules/rule.js";
import type { Hit } from "./novelty.js";

/**
 * The places at which a plan's rules hold for one file, or for a call without one. Given the file's
 * earlier version, rules on content report only what is new. Hooks and audits both judge by this.
 */
export async function judge(
  plan: Plan<RuleHead>,
  options: MatchOptions,
  earlier?: () => FileView | undefined,
): Promise<readonly Hit[]> {
  const matches = await matchPlan(plan, options);
  if (matches.length === 0) return [];
  return (await import("./narrow.js")).narrow(plan, options, matches, earlier);
}
