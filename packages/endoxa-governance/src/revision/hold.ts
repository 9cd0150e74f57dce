import type { Belief } from "../beliefs/belief.js";
import type { LedgerOp } from "../ledger/op.js";
import { requireOneOf } from "../validation.js";

/** A tie between two assertions, as the question "is the atom of A true?". */
export interface Hold {
  readonly nodeA: string;
  readonly truthA: boolean;
  readonly nodeB: string;
  readonly truthB: boolean;
  /** The ids that a yes makes true, and a no false. */
  readonly affirmTrue: readonly string[];
  /** The ids that a yes makes false, and a no true. */
  readonly affirmFalse: readonly string[];
}

type Side = Pick<Belief, "id" | "truthValue">;

export function holdBetween(one: Side, other: Side): Hold {
  const [a, b] = one.id < other.id ? [one, other] : [other, one];
  const alike = a.truthValue === b.truthValue;
  return {
    nodeA: a.id,
    truthA: a.truthValue,
    nodeB: b.id,
    truthB: b.truthValue,
    affirmTrue: alike ? [a.id] : [a.id, b.id],
    affirmFalse: alike ? [b.id] : [],
  };
}

/** The two `ground` operations, at confidence 1, that an answer to a hold comes to. */
export function answerHold(hold: Hold, yes: boolean): LedgerOp[] {
  requireOneOf(yes, [true, false], "an answer");
  return [hold.nodeA, hold.nodeB].map((target) => ({
    op: "ground",
    target,
    targetKind: "atom",
    actor: "user",
    truthValue: hold.affirmTrue.includes(target) === yes,
    confidence: 1,
  }));
}
