// The revision policy, step by step and by truth tables, with no solver and no shortcut.
import fc from "fast-check";
import { rule } from "../cases.fixture.js";

const ATOMS = ["p(a)", "q(a)", "r(a)", "p(b)", "q(b)", "r(b)", "at(a,x)", "at(a,y)", "at(a,z)"];
const truthIn = (world, atom) => ((world >> ATOMS.indexOf(atom)) & 1) === 1;
const WORLDS = Array.from({ length: 1 << ATOMS.length }, (_, world) => world);
const argsOf = (atom) => atom.slice(atom.indexOf("(") + 1, -1).split(",");
const byId = (a, b) => (a.id < b.id ? -1 : 1);

/** A set of worlds, as the bits of one number. */
const worldsWhere = (holds) => BigInt(`0b${WORLDS.map((world) => +holds(world)).join("")}`);
const EVERY_WORLD = worldsWhere(() => true);
const WHERE = new Map(ATOMS.map((atom) => [atom, worldsWhere((world) => truthIn(world, atom))]));
const literal = (atom, truth) => (truth ? WHERE.get(atom) : EVERY_WORLD ^ WHERE.get(atom));
const forBoth = (worldsFor) => worldsFor("a") & worldsFor("b");

const confidence = fc.constantFrom(0, 0.3, 0.6, 0.6, 0.9, 1);
const firmness = fc.option(confidence, { nil: undefined, freq: 2 });
const predicates = (minLength) => fc.shuffledSubarray(["p", "q", "r"], { minLength });

/** Beliefs, clauses and links over a small vocabulary, where conflicts and ties are common. */
export const situations = fc
  .record({
    held: fc.uniqueArray(
      fc.record({
        atom: fc.constantFrom(...ATOMS),
        truthValue: fc.constantFrom(true, true, false),
        confidence,
        stance: fc.constantFrom("asserted", "asserted", "asserted", "hypothesis"),
      }),
      { selector: ({ atom }) => atom, minLength: 3, maxLength: 9 },
    ),
    clauses: fc.array(fc.tuple(predicates(1), fc.nat(7), firmness), { minLength: 1, maxLength: 4 }),
    link: fc.tuple(fc.constantFrom("exclusion", "implication"), predicates(2), firmness),
    functional: fc.boolean(),
  })
  .map(({ held, clauses, link: [kind, [from, to], level], functional }) => {
    const rules = clauses.map(([names, signs, confidence], i) => {
      const sign = (at) => ((signs >> at) & 1) === 1;
      const text = names.map((name, at) => `${sign(at) ? "" : "~"}${name}(A)`).join(" | ");
      const worlds = forBoth((c) =>
        names.reduce((sum, name, at) => sum | literal(`${name}(${c})`, sign(at)), 0n),
      );
      const given = rule(`r${i}`, `![A]: (${text})`, confidence);
      return { kind: "rule", id: given.name, confidence, worlds, given };
    });
    const id = `${kind}:${from}:${to}`;
    const worlds = forBoth(
      (c) => literal(`${from}(${c})`, false) | literal(`${to}(${c})`, kind === "implication"),
    );
    return {
      beliefs: held.map((each) => ({ ...each, id: each.atom })),
      items: [...rules, { kind: "link", id, confidence: level, worlds }],
      functional,
      constraints: {
        rules: rules.map(({ given }) => given),
        functionalPredicates: functional ? ["at"] : [],
        links: {
          [`${kind}Targets`]: { [from]: [to] },
          confidence: level === undefined ? {} : { [id]: level },
        },
      },
    };
  });

export function satisfiable(beliefs, items, functional) {
  const places = beliefs.filter(({ atom, truthValue }) => truthValue && atom.startsWith("at"));
  if (functional && places.length > 1) return false;
  const sets = [
    ...beliefs.map(({ atom, truthValue }) => literal(atom, truthValue)),
    ...items.filter(({ confidence }) => confidence !== 0).map(({ worlds }) => worlds),
  ];
  return sets.reduce((left, right) => left & right, EVERY_WORLD) !== 0n;
}

/** Drops each item in turn if the rest still fail. */
function shrink(items, fails) {
  return items.reduce((kept, item) => {
    const rest = kept.filter((other) => other !== item);
    return fails(rest) ? rest : kept;
  }, items);
}

const strength = ({ stance, confidence }) => (stance === "asserted" ? 2 : 0) + confidence;
const flip = (belief) => ({ ...belief, truthValue: !belief.truthValue });

/** One decision, as `{ops, conflict, weakest}`; undefined if there is no conflict. */
export function modelStep({ beliefs, items, functional }) {
  const sat = (some, constraints = items) => satisfiable(some, constraints, functional);
  if (sat(beliefs)) return undefined;
  const ranked = beliefs.toSorted((a, b) => strength(a) - strength(b) || byId(a, b));
  const members = shrink(ranked, (rest) => !sat(rest));
  const hard = items.filter(({ confidence }) => confidence === undefined);
  const soft = shrink(
    items
      .filter(({ confidence }) => confidence > 0)
      .sort((a, b) => a.confidence - b.confidence || a.kind.localeCompare(b.kind) || byId(a, b)),
    (rest) => !sat(members, [...hard, ...rest]),
  );
  const needed = shrink(hard, (rest) => !sat(members, [...soft, ...rest]));
  const weakest = members.filter((each) => strength(each) === strength(members[0]));
  const conflict = [...members, ...soft, ...needed].map(({ id }) => id).sort();
  const decide = (...ops) => ({ ops, conflict, weakest: weakest.map(({ id }) => id) });
  const fixed = weakest.length === 0 || strength(weakest[0]) === 3;
  if (soft.length > 0 && (fixed || weakest[0].confidence > soft[0].confidence)) {
    return decide({ op: "retract", target: soft[0].id });
  }
  const args = members.flatMap(({ atom }) => argsOf(atom));
  const isNear = (each) =>
    strength(each) >= strength(weakest[0]) && argsOf(each.atom).some((arg) => args.includes(arg));
  const settling = weakest.filter((one) =>
    sat(beliefs.filter(isNear).map((each) => (each === one ? flip(each) : each))),
  );
  const [target, another] = weakest.length === 1 ? weakest : settling;
  if (!fixed && target && !another) {
    const survivors = members.filter((each) => each !== target).sort(byId);
    const confirmations = survivors.map(({ id }) => ({ op: "confirm", target: id }));
    return decide({ op: "retract", target: target.id }, ...confirmations);
  }
  const tied = weakest.length === 2 && settling.length === 2 && weakest[0].stance === "asserted";
  return tied ? decide({ op: "hold", target: weakest[0].id }) : decide();
}

/** The situation once these beliefs are reversed and these constraints removed. */
export function withRetracted(situation, ids) {
  return {
    ...situation,
    beliefs: situation.beliefs.map((each) => (ids.includes(each.id) ? flip(each) : each)),
    items: situation.items.filter(({ id }) => !ids.includes(id)),
  };
}

/** Every decision in turn, as `{ops, unresolved, consistentAfter}`. */
export function modelRepair(start) {
  const [ops, retracted, aside] = [[], [], []];
  for (;;) {
    const now = withRetracted(start, retracted);
    const step = modelStep({ ...now, beliefs: now.beliefs.filter((b) => !aside.includes(b.id)) });
    const [first] = step?.ops ?? [];
    if (first?.op === "retract" && retracted.includes(first.target)) {
      aside.push(first.target);
    } else if (first?.op === "retract") {
      ops.push(...step.ops);
      retracted.push(first.target);
    } else if (step?.weakest.length > 0) {
      ops.push(...step.ops);
      aside.push(...step.weakest);
    } else {
      const barred = [...retracted, ...aside];
      const isDue = ({ op, target }) =>
        op !== "confirm" || (!barred.includes(target) && barred.push(target) > 0);
      const consistentAfter = step === undefined && aside.length === 0;
      return { ops: ops.filter(isDue), unresolved: aside.sort(), consistentAfter };
    }
  }
}
