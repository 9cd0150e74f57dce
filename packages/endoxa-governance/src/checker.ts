import {
  type Budget,
  type CheckResult,
  type Expr,
  Solver,
  validateBudget,
} from "@nomos/endoxa-solver";
import { requireCount } from "./validation.js";

/** `timeoutMs` and `maxChecks` cover a whole call. The other limits are renewed for each check. */
export interface CallBudget extends Budget {
  /** How many times the solver may be asked. */
  readonly maxChecks?: number | undefined;
}

/** Puts one call's questions to a solver, under one budget. */
export class Checker {
  /** Whether any answer so far was UNKNOWN. */
  doubted = false;
  private readonly budget: Budget;
  private readonly deadline: number;
  private checksLeft: number;

  constructor(
    { maxChecks, ...budget }: CallBudget,
    public solver = new Solver(),
  ) {
    validateBudget(budget);
    if (maxChecks !== undefined) requireCount(maxChecks, "maxChecks");
    this.budget = budget;
    this.checksLeft = maxChecks ?? Infinity;
    this.deadline = performance.now() + (budget.timeoutMs ?? Infinity);
  }

  check(formulas: readonly Expr[]): CheckResult {
    const left = Math.ceil(this.deadline - performance.now());
    const budget = left === Infinity ? this.budget : { ...this.budget, timeoutMs: left };
    const spent = this.checksLeft-- <= 0 || left <= 0;
    const verdict = spent ? "UNKNOWN" : this.solver.check(formulas, budget);
    this.doubted ||= verdict === "UNKNOWN";
    return verdict;
  }

  /** The core of the last check, which said UNSAT. */
  core(): Expr[] {
    return this.solver.unsatCore();
  }

  /** That core, less each member that further checks show to be needless. */
  minimalCore(): Expr[] {
    let core = this.core();
    for (const member of core.toReversed()) {
      const rest = core.filter((other) => other !== member);
      if (rest.length < core.length && this.check(rest) === "UNSAT") core = this.core();
    }
    return core;
  }
}
