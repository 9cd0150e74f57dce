import { type FileView, NomosError } from "@nomos/core-types";
import { type Match, type MatchOptions, matchPlan, type Plan } from "@nomos/phronesis-rete/sources";
import type { RuleHead } from "../rules/rule.js";
import { withoutExempt } from "./exemptions.js";
import { type Hit, hitsOf, newHits } from "./novelty.js";

/** Narrows matches down to the hits worth reporting: not excused, and not there before. */
export async function narrow(
  plan: Plan<RuleHead>,
  options: MatchOptions,
  matches: readonly Match<RuleHead>[],
  earlier: (() => FileView | undefined) | undefined,
): Promise<readonly Hit[]> {
  const broken = matches.find((match) => match.error !== undefined);
  if (broken) {
    throw new NomosError(
      "script_failed",
      `the script of rule "${broken.label.id}": ${broken.error}`,
    );
  }
  const { sources, request } = options;
  const specs = new Map(
    sources.flatMap((source) => source.predicates.map((spec) => [spec.name, spec])),
  );
  const { file } = request;
  if (file === undefined) return hitsOf(matches, specs);
  const hits = withoutExempt(hitsOf(matches, specs), file);
  const onContent = hits.filter((hit) => hit.match.label.onContent);
  const before = onContent.length > 0 ? earlier?.() : undefined;
  if (before === undefined) return hits;
  const only = new Set(onContent.map((hit) => hit.match.branch));
  const old = await matchPlan(plan, {
    ...options,
    only,
    observe: undefined,
    request: { ...request, file: before },
  });
  const added = new Set(
    newHits(
      { hits: onContent, file },
      { hits: withoutExempt(hitsOf(old, specs), before), file: before },
      specs,
    ),
  );
  return hits.filter((hit) => !hit.match.label.onContent || added.has(hit));
}
