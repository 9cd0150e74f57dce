import type { Derivation, DerivedFact, FactRequest, FactSource, Mention } from "@nomos/core-types";
import type { Match } from "./fire.js";
import { beginsWith } from "./pattern.js";
import type { Plan, Use } from "./plan.js";

export type { Match };

export interface MatchOptions {
  /** Cheapest first. */
  readonly sources: readonly FactSource[];
  readonly request: Omit<FactRequest, "wanted">;
  /** The branches to try, by their place in the plan. All of them if absent. */
  readonly only?: Iterable<number> | undefined;
  /** Facts of predicates that no source offers. If absent, a condition on one never holds. */
  readonly given?: readonly DerivedFact[] | undefined;
  /** Hears each source's facts. Every source that is mentioned is then asked, needed or not. */
  readonly observe?: ((facts: readonly DerivedFact[]) => void) | undefined;
}

/**
 * The matches of a plan's branches. Sources are asked in order, and only for what the branches
 * still in the running mention, so a rule that a path rules out never costs a parse. The network
 * is not even loaded unless some branch has a fact for each of its conditions.
 */
export async function matchPlan<Label>(
  plan: Plan<Label>,
  { sources, request, only, given, observe }: MatchOptions,
): Promise<Match<Label>[]> {
  const live = new Uint8Array(plan.branches.length).fill(only ? 0 : 1);
  for (const branch of only ?? []) live[branch] = 1;
  const facts = new FactTable(given ?? []);
  for (const use of plan.uses[""] ?? []) {
    const fails = given ? use.role === "needs" && !facts.has(use) : use.role !== "reads";
    if (fails) live[use.branch] = 0;
  }
  const answers = new Map<string, Derivation>();
  for (const source of sources) {
    const uses = plan.uses[source.name]?.filter((use) => observe || live[use.branch]);
    if (uses === undefined || uses.length === 0) continue;
    if ((source.scope !== "file" || request.file) && source.applies?.(request) !== false) {
      const pending = source.derive({ ...request, wanted: byPredicate(uses) });
      const answer = pending instanceof Promise ? await pending : pending;
      const derivation = "facts" in answer ? answer : { facts: answer };
      answers.set(source.name, derivation);
      facts.add(derivation.facts);
      observe?.(derivation.facts);
    }
    for (const use of uses) if (use.role === "needs" && !facts.has(use)) live[use.branch] = 0;
  }
  if (!live.includes(1)) return [];
  const { fire } = await import("./fire.js");
  return fire(plan, live, facts.all(), answers);
}

function byPredicate(uses: readonly Use[]): Map<string, Mention[]> {
  const wanted = new Map<string, Mention[]>();
  for (const use of uses) {
    const mentions = wanted.get(use.predicate);
    if (mentions) mentions.push(use);
    else wanted.set(use.predicate, [use]);
  }
  return wanted;
}

class FactTable {
  private readonly byName = new Map<string, DerivedFact[]>();

  constructor(facts: readonly DerivedFact[]) {
    this.add(facts);
  }

  add(facts: readonly DerivedFact[]): void {
    for (const fact of facts) {
      const known = this.byName.get(fact.predicate);
      if (known) known.push(fact);
      else this.byName.set(fact.predicate, [fact]);
    }
  }

  has({ predicate, args }: Use): boolean {
    const known = this.byName.get(predicate);
    if (known === undefined) return false;
    for (const fact of known) if (beginsWith(fact.args, args)) return true;
    return false;
  }

  all(): DerivedFact[] {
    return [...this.byName.values()].flat();
  }
}
