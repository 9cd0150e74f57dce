import { RuleGraph } from "./index.js";

/** A graph from `{ id: text or fields }` and edges such as "a requires b". */
export function graphOf(rules, ...edges) {
  const graph = new RuleGraph();
  for (const [ruleId, rule] of Object.entries(rules)) {
    graph.addNode({
      ruleId,
      nodeType: "policy",
      ...(typeof rule === "string" ? { text: rule } : rule),
    });
  }
  for (const edge of edges) {
    const [sourceId, relation, targetId, condition] = edge.split(" ");
    graph.addEdge({ sourceId, relation, targetId, condition });
  }
  return graph;
}
