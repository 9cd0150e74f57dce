import { InvalidArgumentError } from "@nomos/endoxa-solver";
import { atomText, parseAtom } from "../beliefs/atom.js";
import { type Premise, type Stance, toPremise } from "../beliefs/belief.js";
import { compareStrength, shareBand } from "../beliefs/preference.js";
import type { SourceKind } from "../beliefs/provenance.js";
import { rivalryKey } from "../beliefs/rivals.js";
import type { LedgerOp, Support } from "../ledger/op.js";
import { type BeliefState, strengthOf } from "../ledger/state.js";
import type { Holdings } from "./holdings.js";

/** A belief to tell a `BeliefBase`. */
export interface Claim {
  readonly atom: string;
  readonly confidence: number;
  /** True if omitted. */
  readonly truthValue?: boolean | undefined;
  /** `asserted` if omitted. */
  readonly stance?: Stance | undefined;
  readonly source?: SourceKind | undefined;
  /** The atom, if omitted. An atom that is believed already keeps the id that it has. */
  readonly id?: string | undefined;
  /** The belief stays in force while any of these does. */
  readonly supportedBy?: readonly Support[] | undefined;
}

/**
 * What a claim did to the belief in its own atom, before any rule was considered: it was new, it
 * repeated the belief, it overturned it, it was outweighed by it, or it tied with it.
 */
export type Reception = "added" | "confirmed" | "reversed" | "outweighed" | "undecided";

export interface Received {
  readonly id: string;
  readonly reception: Reception;
  readonly ops: readonly LedgerOp[];
}

export function readClaim(claim: Claim): Premise {
  const atom = atomText(parseAtom(claim?.atom));
  const { id = atom, truthValue = true, stance = "asserted" } = claim;
  return toPremise({ ...claim, id, atom, truthValue, stance });
}

/** The entries that a claim comes to. */
export function receive(
  holdings: Holdings,
  premise: Premise,
  supports: Claim["supportedBy"],
): Received {
  const { truthValue, confidence, stance } = premise;
  const held = holdings.stateOfAtom(premise.atom);
  const supportedBy = supports?.length ? supports : undefined;
  if (held === undefined) {
    return { id: premise.id, reception: "added", ops: [birth(holdings, premise, supportedBy)] };
  }
  const id = held.target;
  const assertion = { op: "assert", target: id, truthValue, confidence, stance } as const;
  const restated = { ...assertion, supportedBy: supportedBy ?? ownSupport(held) };
  if (holdings.supports.out.has(id)) return { id, reception: "added", ops: [restated] };
  if (held.truthValue === truthValue) {
    const more = supportedBy && held.supportedBy.length > 0 ? joined(held, supportedBy) : undefined;
    const op = { op: "confirm", target: id, reason: "reassertion", supportedBy: more } as const;
    return { id, reception: "confirmed", ops: [op] };
  }
  const strength = strengthOf(held);
  const returns = hasReturned(holdings, premise, id);
  if (!returns && shareBand(premise, strength)) return { id, reception: "undecided", ops: [] };
  if (returns || compareStrength(premise, strength) > 0) {
    return {
      id,
      reception: "reversed",
      ops: [{ op: "retract", target: id, truthValue }, restated],
    };
  }
  const survival = { op: "confirm", target: id, reason: "revision_survived" } as const;
  return { id, reception: "outweighed", ops: [survival] };
}

/** The first entry of a belief. */
export function birth(
  holdings: Holdings,
  premise: Premise,
  supportedBy?: Claim["supportedBy"],
): LedgerOp {
  const { id: target, atom, truthValue, confidence, stance, source } = premise;
  const state = holdings.view.get(target);
  if ((state && state.targetKind !== "atom") || holdings.premises.theory.ids.includes(target)) {
    throw new InvalidArgumentError(`the id "${target}" is a rule's; give the belief another id`);
  }
  return { op: "assert", target, truthValue, confidence, atom, stance, source, supportedBy };
}

/** What a belief rested on does not outlast its being stated anew: it then rests on itself. */
export function ownSupport({ target, supportedBy }: BeliefState): Support[] | undefined {
  return supportedBy.length > 0 ? [{ kind: "derivation", ref: target }] : undefined;
}

function joined({ supportedBy }: BeliefState, more: readonly Support[]): Support[] {
  const isNew = ({ ref }: Support) => supportedBy.every((known) => known.ref !== ref);
  return [...supportedBy, ...more.filter(isNew)];
}

/** Whether the atom is false only because a rival was newer. It is now the newest itself. */
function hasReturned(holdings: Holdings, premise: Premise, id: string): boolean {
  if (!premise.truthValue || !rivalryKey(premise, holdings.premises.theory.functional))
    return false;
  const last = holdings.entriesOf(id).findLast(({ op }) => op.truthValue !== undefined);
  return last?.op.op === "supersede";
}
