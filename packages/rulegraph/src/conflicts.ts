import { edgesOnCycles } from "./cycles.js";
import { addToGroup, type RuleGraph } from "./graph.js";
import { isOverride, type RuleEdge, type RuleNode } from "./model.js";
import { wordsOf } from "./ranking/terms.js";

const SEVERITIES = {
  circular_dependency: "critical",
  direct_contradiction: "critical",
  overlapping_scope: "warning",
  override_cycle: "critical",
  dangling_edge: "critical",
  opposed_rules: "warning",
} as const;

export type ConflictType = keyof typeof SEVERITIES;

/** A group of more rules than this is one conflict, since its pairs grow with its square. */
const MAX_PAIRED_GROUP = 20;

/** Two rules that do not sit well together, or a large group of them. */
export class RuleConflict {
  readonly severity: "critical" | "warning";

  constructor(
    readonly conflictType: ConflictType,
    readonly ruleAId: string,
    readonly ruleBId: string,
    readonly description: string,
    /** Every rule of a group that is reported once. The pair is then one example. */
    readonly group?: readonly string[],
  ) {
    this.severity = SEVERITIES[conflictType];
  }

  toJSON() {
    return {
      rule_a_id: this.ruleAId,
      rule_b_id: this.ruleBId,
      conflict_type: this.conflictType,
      description: this.description,
      severity: this.severity,
      ...(this.group && { group: [...this.group] }),
    };
  }
}

/** Every conflict, grouped by type, with one for each type and unordered pair. */
export function detectConflicts(graph: RuleGraph): RuleConflict[] {
  const nodes = graph.nodes();
  const overrides = graph.getEdges().filter(isOverride);
  const { circular, direct, ring, dangling } = criticalConflicts(graph, overrides);
  return circular.concat(
    direct,
    overlappingScopes(nodes),
    ring,
    dangling,
    opposedRules(nodes, overrides),
  );
}

/** The conflicts that make a graph unfit to rule on anything. */
export function listCriticalConflicts(graph: RuleGraph): RuleConflict[] {
  return Object.values(criticalConflicts(graph, graph.getEdges().filter(isOverride))).flat();
}

function criticalConflicts(graph: RuleGraph, overrides: readonly RuleEdge[]) {
  const cyclic = edgesOnCycles(overrides);
  const arrows = new Set(cyclic.map((edge) => `${edge.sourceId}|${edge.targetId}`));
  const mutual = ({ sourceId: a, targetId: b }: RuleEdge) => a !== b && arrows.has(`${b}|${a}`);
  const missingEnds = ({ sourceId, targetId }: RuleEdge) =>
    [...new Set([sourceId, targetId])].filter((end) => !graph.getNode(end));
  return {
    circular: perPair(
      "circular_dependency",
      edgesOnCycles(graph.getEdges({ relation: "requires" })),
      (edge) =>
        `${edge.sourceId} requires ${edge.targetId}, which leads back to it. Remove an edge of the cycle.`,
    ),
    direct: perPair(
      "direct_contradiction",
      cyclic.filter(mutual),
      (edge) => `${edge.sourceId} and ${edge.targetId} override each other. Keep one direction.`,
    ),
    ring: perPair(
      "override_cycle",
      cyclic.filter((edge) => !mutual(edge)),
      (edge) =>
        `${edge.sourceId} overrides ${edge.targetId} on a cycle of overrides. Remove an edge of the cycle.`,
    ),
    dangling: perPair(
      "dangling_edge",
      graph
        .getEdges()
        .filter((edge) => !graph.getNode(edge.sourceId) || !graph.getNode(edge.targetId)),
      (edge) =>
        `There is no rule ${missingEnds(edge).join(" or ")}. Add it, or remove the ${edge.relation} edge.`,
    ),
  };
}

function pairKey(a: string, b: string): string {
  return a < b ? `${a}|${b}` : `${b}|${a}`;
}

function perPair(
  type: ConflictType,
  edges: readonly RuleEdge[],
  describe: (edge: RuleEdge) => string,
): RuleConflict[] {
  const conflicts = new Map<string, RuleConflict>();
  for (const edge of edges) {
    const key = pairKey(edge.sourceId, edge.targetId);
    if (conflicts.has(key)) continue;
    conflicts.set(key, new RuleConflict(type, edge.sourceId, edge.targetId, describe(edge)));
  }
  return [...conflicts.values()];
}

function overlappingScopes(nodes: readonly RuleNode[]): RuleConflict[] {
  const byTag = new Map<string, number[]>();
  nodes.forEach(({ tags }, rule) => {
    for (const tag of tags) {
      const rules = byTag.get(tag);
      if (!rules) byTag.set(tag, [rule]);
      else if (rules.at(-1) !== rule) rules.push(rule);
    }
  });
  const conflicts: RuleConflict[] = [];
  // The groups in which each rule has been paired so far. Two rules that share one have met.
  const pairedIn = new Array<number[] | undefined>(nodes.length).fill(undefined);
  let groups = 0;
  for (const [tag, rules] of byTag) {
    const group = rules.map((rule) => nodes[rule] as RuleNode);
    const first = group[0] as RuleNode;
    const other = group.find((node) => node.nodeType !== first.nodeType);
    if (!other) continue;
    if (group.length > MAX_PAIRED_GROUP) {
      const text = `${group.length} rules of different types share the tag "${tag}". Check that they agree, or use narrower tags.`;
      const ruleIds = group.map((node) => node.ruleId);
      conflicts.push(
        new RuleConflict("overlapping_scope", first.ruleId, other.ruleId, text, ruleIds),
      );
      continue;
    }
    const text = `Rules of different types share the tag "${tag}". Check that they agree.`;
    const earlier = rules.map((rule) => pairedIn[rule]);
    group.forEach((a, at) => {
      for (let next = at + 1; next < group.length; next++) {
        const b = group[next] as RuleNode;
        if (a.nodeType === b.nodeType || intersect(earlier[at], earlier[next])) continue;
        conflicts.push(new RuleConflict("overlapping_scope", a.ruleId, b.ruleId, text));
      }
    });
    rules.forEach((rule, at) => {
      earlier[at]?.push(groups);
      pairedIn[rule] ??= [groups];
    });
    groups++;
  }
  return conflicts;
}

/** Whether two ascending lists share a number. */
function intersect(a: readonly number[] | undefined, b: readonly number[] | undefined): boolean {
  if (!a || !b) return false;
  for (let [i, j] = [a.length - 1, b.length - 1]; i >= 0 && j >= 0; ) {
    if (a[i] === b[j]) return true;
    if ((a[i] as number) > (b[j] as number)) i--;
    else j--;
  }
  return false;
}

const NEGATIONS = new Set(["not", "never", "no"]);

/**
 * The rules whose words, negations aside, hash alike with and without a negation. Only these few
 * need their wording kept, which spares the collector a string for every rule.
 */
function possiblyOpposed(nodes: readonly RuleNode[]): RuleNode[] {
  const hashes = new Int32Array(nodes.length);
  const negated = new Uint8Array(nodes.length);
  nodes.forEach(({ text }, rule) => {
    let hash = 0;
    for (const word of wordsOf(text)) {
      if (NEGATIONS.has(word)) negated[rule] = 1;
      else for (let at = 0; at < word.length; at++) hash = (hash * 31 + word.charCodeAt(at)) | 0;
    }
    hashes[rule] = hash;
  });
  const denied = new Set(hashes.filter((_, rule) => negated[rule]));
  const both = new Set(hashes.filter((hash, rule) => !negated[rule] && denied.has(hash)));
  return nodes.filter((_, rule) => both.has(hashes[rule] as number));
}

function opposedRules(nodes: readonly RuleNode[], overrides: readonly RuleEdge[]): RuleConflict[] {
  const plain = new Map<string, string[]>();
  const negated = new Map<string, string[]>();
  for (const { ruleId, text } of possiblyOpposed(nodes)) {
    const words = wordsOf(text);
    const rest = words.filter((word) => !NEGATIONS.has(word));
    if (rest.length === 0) continue;
    addToGroup(rest.length < words.length ? negated : plain, rest.join(" "), ruleId);
  }
  if (negated.size === 0) return [];
  const settled = new Set(overrides.map((edge) => pairKey(edge.sourceId, edge.targetId)));
  function* unsettled(affirming: readonly string[], denying: readonly string[]) {
    for (const a of affirming) {
      for (const b of denying) if (!settled.has(pairKey(a, b))) yield [a, b] as const;
    }
  }
  const conflicts: RuleConflict[] = [];
  for (const [wording, denying] of negated) {
    const affirming = plain.get(wording) ?? [];
    const large = affirming.length + denying.length > MAX_PAIRED_GROUP;
    for (const [a, b] of unsettled(affirming, denying)) {
      const text = `${b} negates ${a}, and neither overrides the other. Remove one, or add an edge.`;
      conflicts.push(
        new RuleConflict(
          "opposed_rules",
          a,
          b,
          text,
          large ? affirming.concat(denying) : undefined,
        ),
      );
      if (large) break;
    }
  }
  return conflicts;
}
