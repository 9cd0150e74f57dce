import fc from "fast-check";
import { expect, test } from "vitest";
import { ReteNetwork } from "./index.js";

function unify({ predicate, args }, fact, bindings) {
  if (predicate !== fact.predicate || args.length !== fact.args.length) return undefined;
  const extended = { ...bindings };
  for (const [i, arg] of args.entries()) {
    if (arg.startsWith("?")) extended[arg] ??= fact.args[i];
    if ((extended[arg] ?? arg) !== fact.args[i]) return undefined;
  }
  return extended;
}

/** Every match of a rule, by trying every combination of facts. */
function naiveMatches(rule, facts) {
  let matches = [{ bound_facts: [], bindings: {} }];
  for (const condition of rule.conditions.filter((each) => !each.negated)) {
    matches = matches.flatMap((match) =>
      facts.flatMap((fact) => {
        const bindings = unify(condition, fact, match.bindings);
        return bindings ? [{ bound_facts: [...match.bound_facts, fact.id], bindings }] : [];
      }),
    );
  }
  const negations = rule.conditions.filter((each) => each.negated);
  return matches
    .filter(({ bindings }) => !negations.some((not) => facts.some((f) => unify(not, f, bindings))))
    .map((match) => describe({ rule_id: rule.id, ...match }));
}

const describe = ({ rule_id, bound_facts, bindings }) =>
  `${rule_id} ${bound_facts} ${Object.entries(bindings).sort()}`;

const atom = (...terms) => {
  const term = fc.constantFrom(...terms);
  return fc.oneof(
    {
      weight: 4,
      arbitrary: fc.record({ predicate: fc.constant("p"), args: fc.tuple(term, term) }),
    },
    { weight: 2, arbitrary: fc.record({ predicate: fc.constant("q"), args: fc.tuple(term) }) },
    fc.record({ predicate: fc.constant("p"), args: fc.array(term, { maxLength: 1 }) }),
  );
};
const condition = fc
  .tuple(atom("?x", "?y", "?x", "?y", "?z", "a", ""), fc.nat(2))
  .map(([pattern, dice]) => ({ ...pattern, negated: dice === 0 }));
const factId = fc.nat(6).map((n) => `f${n}`);
const ruleId = fc.nat(4).map((n) => `r${n}`);
const operation = fc.oneof(
  { weight: 5, arbitrary: fc.record({ id: factId, fact: atom("a", "b", "") }) },
  { weight: 2, arbitrary: fc.record({ retract: factId }) },
  {
    weight: 3,
    arbitrary: fc.record({
      id: ruleId,
      priority: fc.nat(2),
      picks: fc.array(fc.nat(4), { minLength: 1, maxLength: 4 }),
    }),
  },
  fc.record({ remove: ruleId }),
  fc.record({ fire: fc.nat(3) }),
);

test("the agenda equals a naive matcher's under any order of changes and firings", () => {
  // Rules pick their conditions from a small pool, so that they often share nodes.
  const pool = fc.array(condition, { minLength: 5, maxLength: 5 });
  const history = fc.array(operation, { maxLength: 50, size: "max" });
  fc.assert(
    fc.property(pool, history, (conditions, operations) => {
      const network = new ReteNetwork();
      const facts = new Map();
      const rules = new Map();
      let fired = new Set();
      const check = () => {
        const matches = [...rules.values()].flatMap((r) => naiveMatches(r, [...facts.values()]));
        fired = new Set(matches.filter((match) => fired.has(match)));
        const agenda = network.agenda();
        const waiting = matches.filter((match) => !fired.has(match));
        expect(agenda.map(describe).sort().join("\n")).toBe(waiting.sort().join("\n"));
        expect(agenda.every((each, i) => i === 0 || agenda[i - 1].priority >= each.priority)).toBe(
          true,
        );
      };
      for (const { id, fact, retract, priority, picks, remove, fire = 0 } of operations) {
        if (fact && !facts.has(id)) {
          facts.set(id, { id, ...fact });
          network.assertFact(facts.get(id));
        }
        if (picks && !rules.has(id)) {
          const actions = [{ action_type: "log", params: [] }];
          rules.set(id, { id, priority, conditions: picks.map((i) => conditions[i]), actions });
          network.addRule(rules.get(id));
        }
        if (retract) expect(network.retractFact(retract)).toBe(facts.delete(retract));
        if (remove) expect(network.removeRule(remove)).toBe(rules.delete(remove));
        for (const next of fire > 0 ? network.agenda().slice(0, fire) : []) {
          expect(describe(network.fireOne()[0].provenance)).toBe(describe(next));
          fired.add(describe(next));
        }
        check();
      }
    }),
    { numRuns: 600 },
  );
});
