import type { Meter } from "./budget.js";
import type { Expr } from "./expressions/expr.js";
import { GroundTheory } from "./ground-theory.js";
import { clausify } from "./quantifiers/clausify.js";
import { type Effort, Instantiator } from "./quantifiers/instantiator.js";

/** How a search ended: with a verdict, or at a limit on instantiation. */
export type SearchResult = "SAT" | "UNSAT" | "maxDepth" | "incomplete";

/** The ground search and instantiation, in one loop. */
export class Engine {
  readonly theory = new GroundTheory();
  readonly instantiator = new Instantiator(this.theory);
  private readonly guards = new Map<Expr, number>();

  /** A literal that formulas can be made to depend on. It is true only while it is assumed. */
  newGuard(): number {
    return this.theory.sat.trail.newLiteral(false);
  }

  /** Makes a closed formula hold whenever `guard` does. */
  assert(formula: Expr, guard: number): void {
    if (!formula.quantified) this.theory.assert(formula, guard);
    else for (const clause of clausify(formula)) this.instantiator.add(clause, guard);
  }

  /** A literal that, when assumed, makes a closed formula hold. */
  literalFor(formula: Expr): number {
    if (!formula.quantified) return this.theory.encode(formula);
    let guard = this.guards.get(formula);
    if (guard === undefined) {
      guard = this.newGuard();
      this.assert(formula, guard);
      this.guards.set(formula, guard);
    }
    return guard;
  }

  /** `beforeSearch` may constrain the terms that instantiation has made. */
  search(meter: Meter, effort: Effort, beforeSearch?: () => void): SearchResult {
    const { instantiator } = this;
    instantiator.prepare();
    // What the rules imply is drawn before anything is guessed.
    for (let decide = instantiator.isEmpty; ; ) {
      beforeSearch?.();
      if (!this.theory.sat.search(meter, decide)) return "UNSAT";
      if (instantiator.isEmpty) return "SAT";
      const result = instantiator.round(meter, effort, decide);
      if (result === "maxDepth" || result === "incomplete") return result;
      if (result === "satisfied" && decide) {
        return instantiator.countsIntegers() ? "incomplete" : "SAT";
      }
      decide = result === "satisfied";
    }
  }
}
