import fc from "fast-check";
import { expect, test } from "vitest";
import { brief } from "../cases.fixture.js";
import { govern, governAll } from "../index.js";
import {
  modelRepair,
  modelStep,
  satisfiable,
  situations,
  withRetracted,
} from "./policy-model.fixture.js";

const numRuns = Number(process.env.NOMOS_CASES ?? 300);
const shuffled = (items) => fc.shuffledSubarray(items, { minLength: items.length });

test("govern finds the model's conflict and makes its decision", () => {
  const reasons = new Set();
  const property = fc.property(situations, (situation) => {
    const { consistent, ops, conflict } = govern(situation.beliefs, situation.constraints);
    const expected = modelStep(situation);
    expect(consistent).toBe(expected === undefined);
    if (consistent) return;
    reasons.add(conflict.reason);
    expect(brief(ops)).toBe(brief(expected.ops));
    expect([...conflict.beliefs, ...conflict.rules, ...conflict.links].sort()).toEqual(
      expected.conflict,
    );
    expect(conflict.contenders).toEqual(expected.weakest);
  });
  fc.assert(property, { numRuns });
  expect(reasons.size).toBeGreaterThanOrEqual(5);
});

test("governAll follows the model, spares what is firm, and ends as it says", () => {
  const property = fc.property(situations, (situation) => {
    const { ops, unresolved, consistentAfter } = governAll(
      situation.beliefs,
      situation.constraints,
    );
    const expected = modelRepair(situation);
    expect({ ops: brief(ops), unresolved, consistentAfter }).toEqual({
      ...expected,
      ops: brief(expected.ops),
    });
    const retracted = ops.filter(({ op }) => op === "retract").map(({ target }) => target);
    const firm = [
      ...situation.beliefs.filter((each) => each.stance === "asserted" && each.confidence === 1),
      ...situation.items.filter(({ confidence }) => confidence === undefined),
    ];
    expect(firm.filter(({ id }) => retracted.includes(id))).toEqual([]);
    const { beliefs, items, functional } = withRetracted(situation, retracted);
    if (consistentAfter) expect(satisfiable(beliefs, items, functional)).toBe(true);
  });
  fc.assert(property, { numRuns });
});

test("the order of beliefs and rules changes no operation", () => {
  const reordered = situations.chain(({ beliefs, constraints }) =>
    fc.tuple(fc.constant([beliefs, constraints]), shuffled(beliefs), shuffled(constraints.rules)),
  );
  const property = fc.property(reordered, ([given, beliefs, rules]) => {
    expect(governAll(beliefs, { ...given[1], rules }).ops).toEqual(governAll(...given).ops);
  });
  fc.assert(property, { numRuns: numRuns / 2 });
});
