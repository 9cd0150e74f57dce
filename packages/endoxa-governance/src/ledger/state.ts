import { InvalidArgumentError } from "@nomos/endoxa-solver";
import type { Belief, Stance } from "../beliefs/belief.js";
import type { Strength } from "../beliefs/preference.js";
import { SOURCE_KINDS } from "../beliefs/provenance.js";
import type { Support, TargetKind } from "./op.js";

/** What the ledger's entries for one target come to. */
export interface BeliefState {
  readonly target: string;
  readonly targetKind: TargetKind;
  readonly truthValue: boolean;
  /** Null until an entry states it, and counts as 1 until then. */
  readonly confidence: number | null;
  /** `UNRESOLVED` while it is tied with `heldWith`. */
  readonly status: "HELD" | "UNRESOLVED";
  /** The actor of the first entry, unless that entry has an atom, a stance or a source. */
  readonly context: string;
  readonly heldWith: string | null;
  /** The origin event of the entry that ended a hold. */
  readonly releasedBy: string | null;
  readonly evidencePrior: number | null;
  readonly evidenceFor: number;
  readonly evidenceAgainst: number;
  readonly atom: string | null;
  readonly stance: Stance | null;
  readonly source: string | null;
  /** The latest list that was not empty. */
  readonly supportedBy: readonly Support[];
  readonly supportLost: boolean;
  /** For a rule or a link: retracted, and not asserted since. */
  readonly withdrawn: boolean;
  /** For a rule: its text, where an entry has recorded it. */
  readonly axiom: string | null;
  readonly defeasible: boolean | null;
}

/** The state of each target, by id. */
export type View = ReadonlyMap<string, BeliefState>;

export function strengthOf({ stance, context, confidence }: BeliefState): Strength {
  const implied = context === "hypothesis" ? "hypothesis" : "asserted";
  return { stance: stance ?? implied, confidence: confidence ?? 1 };
}

/** The belief that a state stands for. Throws unless atom, stance and confidence are recorded. */
export function toBelief(state: BeliefState): Belief {
  const { target: id, atom, truthValue, confidence, stance } = state;
  if (state.targetKind !== "atom" || atom === null || stance === null || confidence === null) {
    throw new InvalidArgumentError(`"${id}" is not an atom with a stance and a confidence`);
  }
  const source = SOURCE_KINDS.find((kind) => kind === state.source);
  return { id, atom, truthValue, confidence, stance, ...(source && { source }) };
}
