import { addToGroup, type RuleGraph } from "./graph.js";
import type { RuleEdge } from "./model.js";

/**
 * The cycles of `requires` edges that a depth-first walk closes, each as the path from its start,
 * which is not repeated. A second route round a cycle is not listed; `detectConflicts` has it.
 */
export function findCycles(graph: RuleGraph): string[][] {
  const targets = new Map<string, string[]>();
  for (const edge of graph.getEdges({ relation: "requires" })) {
    addToGroup(targets, edge.sourceId, edge.targetId);
  }
  const LEFT = -1;
  const depths = new Map<string, number>();
  const cycles: string[][] = [];
  const path: string[] = [];
  const pending: Iterator<string>[] = [];
  const enter = (ruleId: string) => {
    depths.set(ruleId, path.push(ruleId) - 1);
    pending.push((targets.get(ruleId) ?? []).values());
  };
  for (const root of graph.nodeIds()) {
    if (!depths.has(root)) enter(root);
    for (let rest = pending.at(-1); rest; rest = pending.at(-1)) {
      const next = rest.next();
      if (next.done) {
        pending.pop();
        depths.set(path.pop() as string, LEFT);
        continue;
      }
      const depth = depths.get(next.value);
      if (depth === undefined) enter(next.value);
      else if (depth !== LEFT) cycles.push(path.slice(depth));
    }
  }
  return cycles;
}

interface Vertex {
  readonly targets: Vertex[];
  cursor: number;
  /** When it was first reached, from 1. */
  order: number;
  low: number;
  /** The `order` of its component's root, once that is known. */
  component: number;
}

/** Those of `edges` whose ends share a strongly connected component: Tarjan's, without recursion. */
export function edgesOnCycles(edges: readonly RuleEdge[]): RuleEdge[] {
  const vertices = new Map<string, Vertex>();
  for (const { sourceId } of edges) {
    vertices.set(sourceId, { targets: [], cursor: 0, order: 0, low: 0, component: 0 });
  }
  // A rule that no edge leaves is on no cycle, and needs no vertex.
  const sources = edges.map((edge) => vertices.get(edge.sourceId) as Vertex);
  const targets = edges.map((edge) => vertices.get(edge.targetId));
  targets.forEach((target, at) => {
    if (target) sources[at]?.targets.push(target);
  });
  let reached = 0;
  const path: Vertex[] = [];
  const unassigned: Vertex[] = [];
  const enter = (vertex: Vertex) => {
    vertex.order = vertex.low = ++reached;
    path.push(vertex);
    unassigned.push(vertex);
  };
  for (const root of sources) {
    if (root.order === 0) enter(root);
    for (let vertex = path.at(-1); vertex; vertex = path.at(-1)) {
      const next = vertex.targets[vertex.cursor++];
      if (next?.order === 0) enter(next);
      else if (next?.component === 0) vertex.low = Math.min(vertex.low, next.order);
      else if (!next) {
        path.pop();
        const parent = path.at(-1);
        if (parent) parent.low = Math.min(parent.low, vertex.low);
        while (vertex.low === vertex.order && vertex.component === 0) {
          (unassigned.pop() as Vertex).component = vertex.order;
        }
      }
    }
  }
  return edges.filter((_, at) => sources[at]?.component === targets[at]?.component);
}
