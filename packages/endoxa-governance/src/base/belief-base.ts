import { InvalidArgumentError, RuleSyntaxError } from "@nomos/endoxa-solver";
import { type Atom, atomText, parseAtom } from "../beliefs/atom.js";
import type { Constraints } from "../beliefs/constraints.js";
import { requirePredicates } from "../beliefs/links.js";
import { isInviolable } from "../beliefs/preference.js";
import { type Rule, ruleFormula } from "../beliefs/rule.js";
import { reconstructView } from "../ledger/fold.js";
import type { LedgerOp } from "../ledger/op.js";
import { type BeliefState, strengthOf } from "../ledger/state.js";
import type { LedgerStore } from "../ledger/store.js";
import { answerHold, type Hold, holdBetween } from "../revision/hold.js";
import { requireCount, requireDistinct, requireOneOf } from "../validation.js";
import { type Answer, ask } from "./ask.js";
import { birth, type Claim, ownSupport, type Reception, readClaim, receive } from "./claims.js";
import type { Holdings, LedgerEntry } from "./holdings.js";
import { FUNCTIONAL } from "./ledger-rules.js";
import { type BeliefBaseOptions, type Change, Session, type WriteOptions } from "./session.js";
import { type Explanation, explainTarget } from "./why.js";

/** What came of a claim. */
export interface Told extends Change {
  readonly reception: Reception;
  /** The belief in the claim's atom, after revision. */
  readonly state: BeliefState;
}

/**
 * Beliefs and rules in a ledger, kept consistent as they arrive. Each write is one batch, and each
 * call first takes in what other writers have appended. Where a method takes an id, the atom of a
 * belief will do too.
 */
export class BeliefBase {
  readonly #session: Session;
  readonly #options: BeliefBaseOptions;

  constructor(store: LedgerStore, options: BeliefBaseOptions = {}) {
    this.#session = new Session(store, options);
    this.#options = options;
  }

  /** Takes in a claim, and revises whatever conflicts with it, which may be the claim itself. */
  async tell(claim: Claim, options: WriteOptions = {}): Promise<Told> {
    const premise = readClaim(claim);
    return this.#session.write(
      { ...options, actor: options.actor ?? claim.source },
      (holdings: Holdings) => {
        const received = receive(holdings, premise, claim.supportedBy);
        return {
          ...received,
          escalated:
            premise.truthValue && received.reception !== "outweighed" ? received.id : undefined,
        };
      },
      told,
    );
  }

  /** Records an observed fact at confidence 1, whatever was believed, and revises the rest. */
  async ground(
    fact: Pick<Claim, "atom" | "truthValue" | "source" | "id">,
    options: WriteOptions = {},
  ): Promise<Told> {
    const premise = readClaim({ ...fact, confidence: 1, stance: "asserted" });
    const { truthValue, confidence, stance } = premise;
    return this.#session.write(
      { ...options, actor: options.actor ?? fact.source },
      (holdings: Holdings) => {
        const held = holdings.stateOfAtom(premise.atom);
        const id = held?.target ?? premise.id;
        const entry = held
          ? { target: id, supportedBy: ownSupport(held) }
          : birth(holdings, premise);
        const op: LedgerOp = { ...entry, op: "ground", truthValue, confidence, stance };
        const kept = held?.truthValue === truthValue ? "confirmed" : "reversed";
        return { id, reception: held ? kept : "added", ops: [op], escalated: id } as const;
      },
      told,
    );
  }

  /** Whether the beliefs and rules in force make an atom true, make it false, or leave it open. */
  async ask(atom: string): Promise<Answer> {
    const parsed = parseAtom(atom);
    return this.#session.read((holdings) => this.#ask(holdings, parsed));
  }

  /**
   * Ends a hold by saying whether the atom of one of its two beliefs is true. An answer at a
   * `confidence` below 1 leaves neither inviolable, and cannot overrule one that is.
   */
  async answer(
    held: string | Hold,
    yes: boolean,
    { confidence = 1, ...options }: WriteOptions & { readonly confidence?: number } = {},
  ): Promise<Change> {
    requireOneOf(yes, [true, false], "an answer");
    return this.#change(options, (holdings) => {
      const state = stateOf(holdings, typeof held === "string" ? held : held.nodeA);
      const partner = holdings.view.get(state.heldWith ?? "");
      if (partner === undefined) throw new InvalidArgumentError(`"${state.target}" is not on hold`);
      if (confidence < 1 && [state, partner].some((side) => isInviolable(strengthOf(side)))) {
        throw new InvalidArgumentError(
          `only an answer at confidence 1 can settle "${state.target}"`,
        );
      }
      const hold = holdOf(state, partner);
      const ops = answerHold(hold, hold.affirmTrue.includes(state.target) === yes);
      return ops.map((op) => ({ ...op, confidence, actor: options.actor ?? op.actor }));
    });
  }

  /** The ties that await an answer. */
  async holds(): Promise<Hold[]> {
    return this.#session.read(({ view }) =>
      [...view.values()].flatMap((state) => {
        const partner = view.get(state.heldWith ?? "");
        if (partner === undefined) return [];
        const listedThere = partner.heldWith === state.target && partner.target < state.target;
        return listedThere ? [] : [holdOf(state, partner)];
      }),
    );
  }

  /** The entries about a belief or a rule, oldest first. Empty if there is none. */
  async history(id: string): Promise<LedgerEntry[]> {
    return this.#session.read((holdings) =>
      structuredClone(holdings.entriesOf(find(holdings, id)?.target ?? id)),
    );
  }

  /** Why a belief or a rule stands as it does, or why an atom that no belief is about follows. */
  async why(id: string): Promise<Explanation> {
    return this.#session.read((holdings) => {
      const atom = find(holdings, id) ? undefined : asAtom(id);
      if (atom === undefined) return explainTarget(holdings, stateOf(holdings, id).target);
      return explainTarget(holdings, atomText(atom), this.#ask(holdings, atom));
    });
  }

  /** The view after the first `position` entries, or after all of them. */
  async asOf(position?: number): Promise<Map<string, BeliefState>> {
    if (position !== undefined) requireCount(position, "a position");
    return this.#session.read(({ log, view }) => {
      if (position === undefined) return structuredClone(new Map(view));
      if (position > log.length) {
        throw new InvalidArgumentError(
          `there is no position ${position}: the last is ${log.length}`,
        );
      }
      return structuredClone(reconstructView(log.slice(0, position), this.#options));
    });
  }

  /** Stores rules, each replacing any of its name, and revises the beliefs under them. */
  async addRules(rules: readonly Rule[], options: WriteOptions = {}): Promise<Change> {
    for (const rule of rules) ruleFormula(rule);
    const names = rules.map(({ name }) => name);
    requireDistinct(names, "rule name");
    for (const name of names) this.#requireStored(name);
    return this.#change(options, () =>
      rules.map(({ name, axiom, confidence, defeasible = true }) => ({
        ...constraintOp("assert", name, "rule", confidence),
        axiom,
        defeasible,
      })),
    );
  }

  /** Stores that a predicate is functional, under the id `functional:<predicate>`. */
  async addFunctional(predicate: string, options: WriteOptions = {}): Promise<Change> {
    requirePredicates([predicate], "a functional predicate");
    return this.#change(options, () => [constraintOp("assert", FUNCTIONAL + predicate, "link", 1)]);
  }

  /** Withdraws a stored rule or functional predicate, and whatever rested on it alone. */
  async retractRule(id: string, options: WriteOptions = {}): Promise<Change> {
    this.#requireStored(id);
    return this.#change(options, ({ view }) => {
      const state = view.get(id);
      if (state === undefined || state.targetKind === "atom" || state.withdrawn) {
        throw new InvalidArgumentError(`the ledger has no rule "${id}" in force`);
      }
      return [constraintOp("retract", id, state.targetKind, 0)];
    });
  }

  /** The constraints in force: those given at the start, as the ledger amends them. */
  async constraints(): Promise<Constraints> {
    return this.#session.read((holdings) => structuredClone(holdings.constraints()));
  }

  #change(options: WriteOptions, propose: (holdings: Holdings) => LedgerOp[]): Promise<Change> {
    return this.#session.write(
      options,
      (holdings) => ({ ops: propose(holdings) }),
      (change) => change,
    );
  }

  #ask(holdings: Holdings, atom: Atom): Answer {
    if (!holdings.premises.theory.covers(atom)) holdings.recompile([atom]);
    return ask(holdings.premises, atom, this.#session.checker());
  }

  #requireStored(name: string): void {
    if (this.#options.constraints?.rules?.some((rule) => rule.name === name)) {
      throw new InvalidArgumentError(`the rule "${name}" was given in the options, not the ledger`);
    }
  }
}

function told(
  change: Change,
  { id, reception }: { id: string; reception: Reception },
  holdings: Holdings,
): Told {
  const state = holdings.view.get(id) as BeliefState;
  const supportedBy = state.supportedBy.map((support) => ({ ...support }));
  return { ...change, reception, state: { ...state, supportedBy } };
}

function constraintOp(
  op: LedgerOp["op"],
  target: string,
  targetKind: "rule" | "link",
  confidence: number,
): LedgerOp {
  return { op, target, targetKind, truthValue: true, confidence };
}

function holdOf(one: BeliefState, other: BeliefState): Hold {
  return holdBetween({ ...one, id: one.target }, { ...other, id: other.target });
}

function asAtom(text: string): Atom | undefined {
  try {
    return parseAtom(text);
  } catch (error) {
    if (error instanceof RuleSyntaxError) return undefined;
    throw error;
  }
}

function find(holdings: Holdings, id: string): BeliefState | undefined {
  const atom = asAtom(id);
  return holdings.view.get(id) ?? (atom && holdings.stateOfAtom(atomText(atom)));
}

function stateOf(holdings: Holdings, id: string): BeliefState {
  const state = find(holdings, id);
  if (state === undefined) throw new InvalidArgumentError(`the ledger has nothing on "${id}"`);
  return state;
}
