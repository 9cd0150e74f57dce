import { expect, test } from "vitest";
import { graphOf } from "./graphs.fixture.js";
import { printResult, printRules, RuleArbiter, RuleEdge, RuleNode, toMarkdown } from "./index.js";

const ask = (graph, question, options) => new RuleArbiter(graph, options).query(question);

test.each([
  ["concatenate strings", "cat", false],
  ["Refunds were refused", "refusing a refund", true],
  ["Возврат занимает неделю", "ВОЗВРАТ", true],
  ["食堂は正午に開きます", "食堂", true],
  ["ｆｕｌｌ width", "full", true],
  ["The team won", "won’t it?", false],
])("the rule %j, asked %j, is cited: %s", (text, question, cited) => {
  expect(ask(graphOf({ r: text }), question).provenance).toEqual(cited ? ["r"] : []);
});

test("a name outranks a mention, ties keep their order, and later changes are seen", () => {
  const graph = graphOf({
    x: "parking bays",
    y: "parking bays",
    "site.parkingRules": "painted bays",
  });
  const ranked = () => new RuleArbiter(graph).rank("parking", 9).map(({ ruleId }) => ruleId);
  expect(ranked()).toEqual(["site.parkingRules", "x", "y"]);
  graph.addNode({ ruleId: "z", text: "parking bays", nodeType: "" });
  expect(ranked()).toEqual(["site.parkingRules", "x", "y", "z"]);
  graph.addNode({ ruleId: "x", text: "gone", nodeType: "" });
  graph.removeNode("site.parkingRules");
  expect(ranked()).toEqual(["y", "z"]);
});

test("the best few of many are the head of the whole ranking", () => {
  const arbiter = new RuleArbiter(
    graphOf(Array.from({ length: 200 }, (_, at) => `pay ${"word ".repeat((at * 7) % 31)}`)),
  );
  expect(arbiter.rank("pay", 9)).toEqual(arbiter.rank("pay", 500).slice(0, 9));
});

const refunds = {
  v1: { text: "refund window", effect: "permit" },
  v2: "newer",
  v3: { text: "newest", effect: "forbid" },
  form: "paper",
};

test.each([
  [
    ["v2 supersedes v1", "v3 supersedes v2", "v3 requires form"],
    {
      provenance: ["v3"],
      superseded: ["v1", "v2"],
      related: ["form"],
      decision: "forbid",
      tier: "determinate",
    },
  ],
  [["v2 supersedes v1 sometimes"], { provenance: ["v1"], related: ["v2"], decision: "permit" }],
  [
    ["v2 supersedes v1", "v1 supersedes v2"],
    { provenance: ["v1"], contradictions: ["v1"], confidence: 0.85, tier: "indeterminate" },
  ],
  [["missing supersedes v1"], { provenance: ["v1"], contradictions: ["v1"] }],
])("resolves %j", (edges, expected) => {
  expect(ask(graphOf(refunds, ...edges), "refunds")).toMatchObject(expected);
});

test("another ranker is used, and checked", () => {
  const ranking = (fields) => ({
    ranker: () => [{ ruleId: "form", score: 1, relevance: 0.5, ...fields }],
  });
  const graph = graphOf(refunds);
  expect(ask(graph, "?", ranking())).toMatchObject({ provenance: ["form"], confidence: 0.5 });
  expect(ask(graph, "?", ranking({ relevance: 0.2 })).tier).toBe("unknown");
  expect(() => ask(graph, "?", ranking({ relevance: Number.NaN }))).toThrow("relevance");
  expect(() => ask(graph, "?", ranking({ ruleId: "nope" }))).toThrow("not a rule");
});

test.each([
  { ruleId: " " },
  { ruleId: "a|b" },
  { text: "" },
  { confidence: 7 },
  { confidence: Number.NaN },
  { effect: "allow" },
  { tags: "x" },
])("a rule with %j is refused", (fields) =>
  expect(() => new RuleNode({ ruleId: "a", text: "t", nodeType: "", ...fields })).toThrow(
    "invalid rule",
  ),
);

test("a misspelt relation is refused", () => {
  expect(() => new RuleEdge({ sourceId: "a", targetId: "b", relation: "require" })).toThrow(
    "relation",
  );
});

test("reports keep users' text as text", () => {
  const graph = graphOf({ r: { text: "pay [/tmp] \u001b[31mnow\nplease", tags: [..."abcde"] } });
  const result = ask(graph, "pay |\n<b>");
  let printed = "";
  const output = {
    write: (text) => {
      printed += text;
    },
  };
  printResult(result, output);
  printRules(graph.nodes(), output);
  expect(printed).toContain("[r] pay [/tmp] [31mnow please");
  expect(printed).toContain("a, b, c +2");
  expect(printed).not.toContain("\u001b");
  expect(toMarkdown([result])).toContain("| determinate | 100% | pay \\| \\<b\\> | - |");
});

test("a rule that has the question's phrase comes first", () => {
  const graph = graphOf({ x: "Guests check out by noon.", y: "Guests check in by noon." });
  expect(ask(graph, "When do guests check in?").provenance).toEqual(["y", "x"]);
});
