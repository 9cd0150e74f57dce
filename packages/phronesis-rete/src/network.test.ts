import { describe, expect, test } from "vitest";
import { BareNetwork, isVariable, ReteNetwork, substitute, variablesIn } from "./index.js";

const pattern = (text) => {
  const [predicate, ...args] = text.replace(/^!/, "").split(" ");
  return { predicate, args, negated: text.startsWith("!") };
};
const script = (source, negated = false) => ({ predicate: "__script__", script: source, negated });
const rule = (id, conditions, { priority = 0, message = id, verb = "block" } = {}) => ({
  id,
  priority,
  conditions: conditions.map((each) => (typeof each === "string" ? pattern(each) : each)),
  actions: [{ action_type: verb, params: [message] }],
});
const fact = (text) => ({ id: text, predicate: pattern(text).predicate, args: pattern(text).args });
const messages = (consequences) => consequences.map((each) => each.payload.message);

function build(rules, facts = [], network = new ReteNetwork()) {
  for (const each of rules) network.addRule(each);
  for (const each of facts) network.assertFact(fact(each));
  return network;
}

describe("firing", () => {
  test("a consequence carries its evidence", () => {
    const conditions = [
      "!tested ?f",
      "edited ?f",
      script("facts_count('fn', [?f]) > 0"),
      "fn ?f ?n",
    ];
    const network = build([rule("r", conditions, { message: "?n in ?f, ?file" })], ["fn a.ts go"]);
    network.assertFact({ ...fact("edited a.ts"), source: "hook" });
    expect(network.fireAll()).toEqual([
      {
        kind: "constraint",
        predicate: "r",
        payload: { action_type: "block", message: "go in a.ts, ?file" },
        provenance: {
          source: "rule_firing",
          rule_id: "r",
          bound_facts: ["edited a.ts", "fn a.ts go"],
          fact_sources: ["hook", null],
          bindings: { "?f": "a.ts", "?n": "go" },
          script_counts: [{ predicate: "fn", args: ["a.ts"], exact: false, count: 1 }],
        },
      },
    ]);
  });

  test("verbs give kinds", () => {
    const verbs = ["block", "warn", "ask", "constraint_violation", "constraint_warning", "log"];
    const network = build(verbs.map((verb) => rule(verb, ["!p"], { verb })));
    expect(network.fireAll().map((each) => each.kind)).toEqual([
      ...Array(5).fill("constraint"),
      "event",
    ]);
  });

  test("higher priority first, then first in", () => {
    const network = build(
      [rule("low", ["p ?x"], { message: "low ?x" }), rule("high", ["q"], { priority: 5 })],
      ["p 2", "p 1", "q"],
    );
    expect(network.agenda().map((each) => each.bound_facts)).toEqual([["q"], ["p 2"], ["p 1"]]);
    expect(messages(network.fireOne())).toEqual(["high"]);
    expect(messages(network.fireAll())).toEqual(["low 2", "low 1"]);
    expect(network.fireOne()).toBeUndefined();
  });

  test("a handler's retraction drops a pending match", () => {
    const network = build([rule("r", ["p ?x"], { message: "?x" })], ["p 1", "p 2", "p 3"]);
    expect(messages(network.fireAll(() => network.retractFact("p 2")))).toEqual(["1", "3"]);
  });

  test("a loop stops at the cap and loses no match", () => {
    const network = build([rule("again", ["n ?x"])], ["n 0"], new ReteNetwork({ maxFirings: 50 }));
    let n = 0;
    expect(() => network.fireAll(() => network.assertFact(fact(`n ${++n}`)))).toThrow(
      /after 50 firings.*"again"/,
    );
    expect(network.agenda().map((each) => each.bound_facts)).toEqual([["n 50"]]);
    expect(network.fireAll(() => n < 99 && network.assertFact(fact(`n ${++n}`)))).toHaveLength(50);
  });

  test("run hands over each action in order and counts firings", () => {
    const actions = ["a ?x", "b"].map((text) => ({ action_type: "log", params: [text] }));
    const network = build([{ ...rule("r", ["p ?x"]), actions }], ["p 1", "p 2"]);
    const seen = [];
    expect(network.run((each) => seen.push(each))).toBe(2);
    expect(messages(seen)).toEqual(["a 1", "b", "a 2", "b"]);
  });

  test("keys of several values do not run together", () => {
    const network = build([rule("r", ["p ?a ?b", "q ?a ?b"])], ["p 1: 1", "q 1 :1", "q 1:1 "]);
    expect(network.fireAll()).toEqual([]);
  });
});

describe("script conditions", () => {
  test("a false one is judged again, in its old place, once the facts change", () => {
    const network = build([
      rule("counted", [script("facts_count('p', []) >= 2")]),
      rule("listed", [script("facts.len < 3", true)]),
      rule("plain", ["p 2"]),
    ]);
    expect(build([], ["p 1"], network).fireAll()).toEqual([]);
    expect(messages(build([], ["p 2"], network).fireAll())).toEqual(["counted", "plain"]);
    expect(messages(build([], ["q"], network).fireAll())).toEqual(["listed"]);
    expect(build([], ["p 3"], network).fireAll()).toEqual([]);
  });

  test.each([
    ["1 +", /column 4/],
    ["7", /true or false/],
    ["while true {}", /100,000 steps/],
    ["facts_contain('p', ['?nope'])", /\?nope is not bound/],
  ])("%s fires with a guard_error, negated or not", (source, error) => {
    const network = build([rule("a", [script(source)]), rule("b", [script(source, true)])]);
    const expected = expect.stringMatching(error);
    expect(network.fireAll().map((each) => each.guard_error)).toEqual([expected, expected]);
  });

  test.each([
    ["facts_contain('p', ['a', '*'])", true],
    ["facts_contain('p', ['a'])", false],
    [`facts_count("p", ["a"]) == 2`, true],
    ["facts_count('p', ['*', '*', '*']) == 0", true],
    ["facts_contain('p', ['a', 2])", true],
    ["!facts_count('p', []) >= 3", true],
    ["!facts_contain('p', ['a', 1]) || true", true],
    ["facts_contain('p', [?star, 1])", false],
    ["facts_contain('p', ['?star', 1]) || facts_contain('p', [bindings['?star'], 1])", false],
    ["?n > 9 && ?n == '10' && '?n' == bindings['?n'] && 11 > ?n", true],
    ["'?n' in bindings && !bindings.contains('?m') && bindings['?m'] == ()", true],
    ["?quote.len == 7 && !facts_contain('p', ['?quote', 1])", true],
    [
      "let n = 0; for f in facts { if f.predicate == 'p' { n += parse_int(f.args[1]) } } n == 3",
      true,
    ],
  ])("%s is %s", (source, holds) => {
    const network = build(
      [rule("r", ["v ?star ?n ?quote", script(source)])],
      ["v * 10 '])||(1", "p a 1", "p a 2"],
    );
    expect(network.fireAll().map((each) => each.guard_error)).toEqual(holds ? [undefined] : []);
  });

  test("the evaluator is pluggable, and a bare network without one fails closed", () => {
    const rules = [rule("yes", [script("yes")]), rule("no", [script("no")])];
    const scripts = { evaluate: (source) => source === "yes" };
    expect(messages(build(rules, [], new BareNetwork({ scripts })).fireAll())).toEqual(["yes"]);
    expect(build(rules, [], new BareNetwork()).fireOne()[0].guard_error).toMatch(/no script/);
  });
});

describe("rules and facts", () => {
  test("are listed, fetched and removed", () => {
    const network = build([rule("b", ["p"]), rule("a", ["q"])], ["q a", "p b 1", "p a 1", "p a 2"]);
    const ids = (items) => items.map((each) => each.id);
    expect(ids(network.listRules())).toEqual(["b", "a"]);
    expect(ids(network.listFacts())).toEqual(["p a 1", "p a 2", "p b 1", "q a"]);
    expect(ids(network.listFacts({ predicate: "p", args: [null, "1"] }))).toEqual([
      "p a 1",
      "p b 1",
    ]);
    expect([network.getRule("a"), network.getFact("q a")]).toEqual([rule("a", ["q"]), fact("q a")]);
    expect([network.removeRule("a"), network.removeRule("a")]).toEqual([true, false]);
    expect([network.retractFact("q a"), network.retractFact("q a")]).toEqual([true, false]);
    expect(network.assertFact(fact("p a 1"))).toBe(false);
  });

  test.each([
    ["fact_conflict", (network) => network.assertFact({ ...fact("p 2"), id: "p 1" })],
    ["invalid_fact", (network) => network.assertFact({ id: "x", predicate: "p", args: [1] })],
    ["invalid_fact", (network) => network.assertFact(null)],
    ["duplicate_rule", (network) => network.addRule(rule("r", ["q"]))],
    ["invalid_rule", (network) => network.addRule(rule("s", []))],
    ["invalid_rule", (network) => network.addRule(rule("s", [{ predicate: "__script__" }]))],
    ["invalid_rule", (network) => network.addRule(rule("s", Array(257).fill("p 1")))],
    ["invalid_rule", (network) => network.addRule(rule("s", ["q"], { priority: "high" }))],
  ])("misuse is %s and changes nothing", (code, misuse) => {
    const network = build([rule("r", ["p ?x"])], ["p 1"]);
    expect(() => misuse(network)).toThrow(expect.objectContaining({ code }));
    expect(messages(network.fireAll())).toEqual(["r"]);
  });
});

test("messages substitute whole variables, once", () => {
  expect(substitute("?f ?file a?.b ?g", { "?f": "$& ?g", "?g": "" })).toBe("$& ?g ?file a?.b ");
  const args = ["?a", "?_Z9", "?", "?1", "?.", "?a b", "?é", "a", ""];
  expect(args.filter(isVariable)).toEqual(["?a", "?_Z9"]);
  expect(variablesIn("?a ?b_1, ?a ?. ?1")).toEqual(["?a", "?b_1"]);
});
