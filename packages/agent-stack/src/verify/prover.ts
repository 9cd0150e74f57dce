import type { Expr } from "@nomos/endoxa-solver";
import { Theory, type Vocabulary } from "./theory.js";

interface Subject {
  readonly id: string;
  readonly phase: string | undefined;
}

/** Puts questions about rules to the solver, and keeps those that it could not answer in time. */
export class Prover {
  readonly outOfBudget = new Set<string>();

  constructor(
    readonly vocabulary: Vocabulary,
    private readonly timeoutMs: number,
  ) {}

  /** Whether it is proved that some formulas cannot all hold. */
  refutes({ id, phase }: Subject, formulas: (theory: Theory) => readonly Expr[]): boolean {
    const theory = new Theory(this.vocabulary, phase);
    const result = theory.check(formulas(theory), this.timeoutMs);
    if (result === "UNKNOWN") this.outOfBudget.add(id);
    return result === "UNSAT";
  }
}
