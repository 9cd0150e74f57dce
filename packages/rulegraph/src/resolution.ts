import { edgesOnCycles } from "./cycles.js";
import { perRevision, type RuleGraph } from "./graph.js";
import { isOverride, type RuleEdge, type RuleNode } from "./model.js";
import { EFFECTS, type Effect } from "./schemas.js";

/** What some rules come to once their overrides are followed. */
export interface Resolution {
  /** The rules in force, with each superseded one replaced by its successors. */
  readonly cited: readonly RuleNode[];
  readonly superseded: readonly string[];
  readonly contradictions: readonly string[];
  readonly related: readonly string[];
  readonly decision: Effect | undefined;
}

const rulesOnOverrideCycles = perRevision(
  (graph) =>
    new Set(edgesOnCycles(graph.getEdges().filter(isOverride)).map((edge) => edge.sourceId)),
);

function replacesOutright({ relation, condition, confidence }: RuleEdge): boolean {
  return relation === "supersedes" && condition.trim() === "" && confidence === 1;
}

/** Follows the overrides of some rules of `graph`, and finds their strongest effect. */
export function resolveRules(graph: RuleGraph, rules: readonly RuleNode[]): Resolution {
  const cyclic = rulesOnOverrideCycles(graph);
  const cited = new Map<string, RuleNode>();
  const superseded = new Set<string>();
  const pending = rules.toReversed();
  for (let rule = pending.pop(); rule; rule = pending.pop()) {
    const { ruleId } = rule;
    if (cited.has(ruleId) || superseded.has(ruleId)) continue;
    const successors = (cyclic.has(ruleId) ? [] : graph.getEdges({ targetId: ruleId }))
      .filter(replacesOutright)
      .flatMap((edge) => graph.getNode(edge.sourceId) ?? []);
    if (successors.length === 0) cited.set(ruleId, rule);
    else superseded.add(ruleId);
    for (const successor of successors.reverse()) pending.push(successor);
  }

  const contradictions: string[] = [];
  const neighbours = new Set<string>();
  for (const ruleId of cited.keys()) {
    const incoming = graph
      .getEdges({ targetId: ruleId })
      .filter((edge) => edge.relation !== "requires");
    // An outright replacement is left only where the successor is missing: that is no good law.
    const overridden = incoming.some(
      (edge) => replacesOutright(edge) || (isOverride(edge) && cited.has(edge.sourceId)),
    );
    if (overridden || cyclic.has(ruleId)) contradictions.push(ruleId);
    for (const edge of graph.getEdges({ sourceId: ruleId, relation: "requires" })) {
      neighbours.add(edge.targetId);
    }
    for (const edge of incoming) neighbours.add(edge.sourceId);
  }
  const inForce = [...cited.values()];
  return {
    cited: inForce,
    superseded: [...superseded],
    contradictions,
    related: [...neighbours].filter((ruleId) => !cited.has(ruleId) && graph.getNode(ruleId)),
    decision: EFFECTS.find((effect) => inForce.some((rule) => rule.effect === effect)),
  };
}
