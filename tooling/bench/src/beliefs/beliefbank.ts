import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type Belief, type Constraints, governAll } from "@nomos/endoxa-governance";

/** `source` implies `target`, or excludes it. Both are predicates. */
export interface BankRule {
  readonly source: string;
  readonly target: string;
  readonly implies: boolean;
}

/** For each entity, a belief about each predicate. A belief's id is its predicate. */
export type Bank = readonly (readonly Belief[])[];

export interface BeliefBank {
  readonly rules: readonly BankRule[];
  readonly constraints: Constraints;
  readonly silver: Bank;
  /** The labels and the model's answers, for the same entities in the same order. */
  readonly labels: Bank;
  readonly answers: Bank;
}

type Facts = Record<string, Record<string, string>>;
type Link = { source: string; target: string; weight: string; direction: string };

export function readBeliefBank(folder: string): BeliefBank {
  const load = (name: string) =>
    JSON.parse(readFileSync(join(folder, `beliefbank-${name}.json`), "utf8"));
  const predicates = new Map<string, string>();
  const predicate = (property: string) => {
    if (!predicates.has(property)) predicates.set(property, `p${predicates.size}`);
    return predicates.get(property) as string;
  };
  const belief = (property: string, truthValue: boolean, confidence: number): Belief => {
    const id = predicate(property);
    return { id, atom: `${id}(it)`, truthValue, confidence, stance: "asserted" };
  };
  const labelled = (facts: Facts) =>
    Object.values(facts).map((entity) =>
      Object.entries(entity).map(([property, label]) => belief(property, label === "yes", 1)),
    );
  const rules = (load("constraints").links as Link[])
    .filter(({ direction }) => direction === "forward")
    .map(({ source, target, weight }) => ({
      source: predicate(source),
      target: predicate(target),
      implies: weight === "yes_yes",
    }));
  const hardAxioms = rules.map(
    ({ source, target, implies }) =>
      `fof(r, axiom, ![X]: (${source}(X) => ${implies ? "" : "~"}${target}(X))).`,
  );
  const facts: Facts = load("calibration-facts");
  const outs: { prop: string; yes: number; no: number }[] = load("calibration-answers").outs;
  const answers = Object.keys(facts).map((entity) =>
    outs
      .filter(({ prop }) => prop.startsWith(`${entity},`))
      .map(({ prop, yes, no }) =>
        belief(prop.slice(entity.length + 1), yes > no, Math.max(yes, no) / (yes + no)),
      ),
  );
  const silver = labelled(load("silver-facts"));
  return { rules, constraints: { hardAxioms }, silver, labels: labelled(facts), answers };
}

/** The answers as `governAll` leaves them. */
export function repaired({ answers, constraints }: BeliefBank): Bank {
  return answers.map((beliefs) => {
    const { ops } = governAll(beliefs, constraints);
    const reversed = new Set(ops.filter(({ op }) => op === "retract").map(({ target }) => target));
    return beliefs.map((each) => ({
      ...each,
      truthValue: each.truthValue !== reversed.has(each.id),
    }));
  });
}

/** F1 over the `yes` class, in percent, and how many applying rules are violated. */
export function score(bank: Bank, { labels, rules }: BeliefBank): { f1: number; violated: number } {
  let hits = 0;
  let positives = 0;
  let violated = 0;
  bank.forEach((beliefs, entity) => {
    const truth = new Map(beliefs.map(({ id, truthValue }) => [id, truthValue]));
    for (const { id, truthValue } of labels[entity] ?? []) {
      positives += Number(truthValue) + Number(truth.get(id));
      if (truthValue && truth.get(id)) hits++;
    }
    violated += rules.filter(
      (rule) => truth.get(rule.source) && truth.get(rule.target) === !rule.implies,
    ).length;
  });
  return { f1: (200 * hits) / positives, violated };
}
