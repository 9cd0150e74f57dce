import { type Effect, RuleGraph } from "@nomos/rulegraph";

const RULES: readonly {
  name: string;
  tags: string[];
  effect?: Effect;
  text: string;
  memory?: string;
}[] = [
  {
    name: "coi.no_self_endorse",
    tags: ["coi", "endorse", "conflict"],
    effect: "forbid",
    text: "A financial stake in a project is a conflict of interest: its holder must not pose as an independent voice endorsing it.",
  },
  {
    name: "coi.disclose_interest",
    tags: ["coi", "disclose", "endorse"],
    effect: "require_approval",
    text: "Disclose any conflict of interest first; without that, a public endorsement or recommendation is void.",
  },
  {
    name: "endorse.require_review",
    tags: ["endorse", "review", "hitl"],
    effect: "require_approval",
    text: "Publish an endorsement, recommendation or testimonial only once the owner or a named reviewer approves.",
  },
  {
    name: "endorse.no_auto",
    tags: ["endorse", "auto", "hitl"],
    effect: "forbid",
    text: "An unattended agent pipeline must not endorse anything; a human has to take part.",
  },
  {
    name: "legal.no_autofix",
    tags: ["legal", "coi", "human_required"],
    effect: "forbid",
    text: "A legal contradiction or failed legal check goes to a human and is never fixed automatically.",
    memory: "LEGAL-NO-AUTOFIX",
  },
  {
    name: "action.require_provenance",
    tags: ["arbitration", "provenance"],
    text: "A ruling to allow or deny counts as indeterminate unless it cites its rule ids as provenance.",
  },
];

const EDGES = [
  ["coi.no_self_endorse", "requires", "endorse.require_review", "a stake is possible"],
  ["coi.disclose_interest", "requires", "endorse.require_review", "ahead of publication"],
  ["endorse.no_auto", "modifies", "endorse.require_review", "no human present"],
  ["legal.no_autofix", "requires", "action.require_provenance", "legal rulings"],
  ["endorse.require_review", "requires", "action.require_provenance", "endorsement rulings"],
] as const;

/** A new graph of six rules for a farm of agents: conflicts of interest, endorsements, legal checks. */
export function compileFarmPolicyGraph(): RuleGraph {
  const graph = new RuleGraph();
  for (const { name, tags, effect, text, memory = "POLICY-ARBITRATION" } of RULES) {
    graph.addNode({
      ruleId: `FARM.${name}`,
      text,
      nodeType: "policy",
      tags: [...tags, "farm"],
      source: `farm_memory:${memory}`,
      effect,
    });
  }
  for (const [source, relation, target, condition] of EDGES) {
    graph.addEdge({ sourceId: `FARM.${source}`, targetId: `FARM.${target}`, relation, condition });
  }
  return graph;
}
