import fc from "fast-check";
import { expect, test } from "vitest";
import { graphOf } from "./graphs.fixture.js";
import {
  detectConflicts,
  findCycles,
  listCriticalConflicts,
  RELATIONS,
  RuleGraph,
  toDot,
  toMermaid,
} from "./index.js";

const id = fc.constantFrom(..."abcdefg");
const graphs = fc
  .record({
    nodes: fc.array(
      fc.record({
        rule_id: id,
        text: fc.constantFrom(
          "pay now",
          "Never pay now.",
          "pay not now",
          "now pay",
          "wait",
          "no wait",
        ),
        node_type: fc.constantFrom("x", "y"),
        tags: fc.array(fc.constantFrom("s", "t", "u"), { maxLength: 3 }),
      }),
      { maxLength: 14, size: "max" },
    ),
    edges: fc.array(
      fc.record({ source_id: id, target_id: id, relation: fc.constantFrom(...RELATIONS) }),
      { maxLength: 24, size: "max" },
    ),
  })
  .map(RuleGraph.fromJSON);

function naiveConflicts(graph) {
  const found = new Set();
  const add = (type, ...pair) => found.add([type, ...pair.sort()].join());
  const requires = graph.getEdges({ relation: "requires" });
  const overrides = graph
    .getEdges()
    .filter((e) => ["supersedes", "exception-to"].includes(e.relation));
  const overridden = (a, b) => overrides.some((e) => e.sourceId === a && e.targetId === b);
  const reaches = (edges, from, to) => {
    const seen = new Set([from]);
    for (const at of seen) for (const e of edges) if (e.sourceId === at) seen.add(e.targetId);
    return seen.has(to);
  };
  for (const { sourceId: a, targetId: b } of requires)
    if (reaches(requires, b, a)) add("circular_dependency", a, b);
  for (const { sourceId: a, targetId: b } of overrides) {
    if (a !== b && overridden(b, a)) add("direct_contradiction", a, b);
    else if (reaches(overrides, b, a)) add("override_cycle", a, b);
  }
  for (const { sourceId: a, targetId: b } of graph.getEdges())
    if (!graph.getNode(a) || !graph.getNode(b)) add("dangling_edge", a, b);
  const bare = ({ text }) => text.replace(/Never |not |no |\./g, "");
  for (const a of graph.nodes()) {
    for (const b of graph.nodes()) {
      const pair = [a.ruleId, b.ruleId];
      if (a.nodeType !== b.nodeType && a.tags.some((tag) => b.tags.includes(tag)))
        add("overlapping_scope", ...pair);
      const twins = a.text === bare(b) && b.text !== bare(b);
      if (twins && !overridden(a.ruleId, b.ruleId) && !overridden(b.ruleId, a.ruleId))
        add("opposed_rules", ...pair);
    }
  }
  return [...found].sort();
}

function naiveCycles(graph) {
  const cycles = [];
  const seen = new Set();
  const visit = (at, path) => {
    if (path.includes(at)) cycles.push(path.slice(path.indexOf(at)));
    if (seen.has(at)) return;
    seen.add(at);
    for (const edge of graph.getEdges({ sourceId: at, relation: "requires" }))
      visit(edge.targetId, [...path, at]);
  };
  for (const root of graph.nodeIds()) visit(root, []);
  return cycles;
}

test("conflicts and cycles equal a naive reference, before and after a removal", () => {
  const check = (graph) => {
    const conflicts = detectConflicts(graph);
    expect(
      conflicts.map((c) => [c.conflictType, ...[c.ruleAId, c.ruleBId].sort()].join()).sort(),
    ).toEqual(naiveConflicts(graph));
    expect(listCriticalConflicts(graph)).toEqual(
      conflicts.filter((c) => c.severity === "critical"),
    );
    expect(findCycles(graph)).toEqual(naiveCycles(graph));
  };
  fc.assert(
    fc.property(graphs, id, (graph, removed) => {
      check(graph);
      graph.removeNode(removed);
      expect(graph.getEdges().flatMap((e) => [e.sourceId, e.targetId])).not.toContain(removed);
      check(graph);
    }),
    { numRuns: 300 },
  );
});

test("a ring of 100,000 rules does not overflow the stack", () => {
  const size = 100_000;
  const graph = graphOf({ 0: "start" });
  for (let at = 0; at < size; at++)
    graph.addEdge({ sourceId: `${at}`, targetId: `${(at + 1) % size}`, relation: "requires" });
  expect(findCycles(graph).map((cycle) => cycle.length)).toEqual([size]);
  expect(
    listCriticalConflicts(graph).filter((c) => c.conflictType === "circular_dependency").length,
  ).toBe(size);
});

test("a large group is reported once", () => {
  const rules = Array.from({ length: 3000 }, (_, at) => ({
    text: at % 2 ? "Do pay." : "Don't pay.",
    nodeType: `t${at % 3}`,
    tags: ["all"],
  }));
  expect(detectConflicts(graphOf(rules)).map((c) => [c.conflictType, c.group.length])).toEqual([
    ["overlapping_scope", 3000],
    ["opposed_rules", 3000],
  ]);
});

test("diagrams mark conflicts and keep names as text", () => {
  const graph = graphOf(
    { a: "x", b: "y", 'q"];<b>\\': "z" },
    "a requires b",
    "b requires a",
    "a modifies b",
  );
  expect(
    toMermaid(graph)
      .split("\n")
      .map((line) => line.trim()),
  ).toEqual(
    expect.arrayContaining([
      'r0["a"]:::critical',
      'r2["q#34;#93;#59;#60;b#62;#92;"]',
      'r0 -->|"requires (circular_dependency)"| r1',
      'r0 -->|"modifies"| r1',
    ]),
  );
  expect(toMermaid(graph).match(/linkStyle \d/g)).toEqual(["linkStyle 0", "linkStyle 1"]);
  expect(toDot(graph)).toContain('r2 [label="q\\"];<b>\\\\"];');
  expect(toDot(graph)).toContain(
    'r1 -> r0 [label="requires (circular_dependency)", color="#cf222e"',
  );
});
