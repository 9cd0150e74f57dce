import type { Meter } from "./budget.js";
import { Engine } from "./engine.js";
import type { Expr } from "./expressions/expr.js";
import type { Sort } from "./expressions/sorts.js";
import type { GroundTheory } from "./ground-theory.js";
import { TRUE_LITERAL } from "./sat/trail.js";

/** Looks for a model with at most `size` elements of each sort, and gives up after `work`. */
export function findFiniteModel(
  formulas: readonly Expr[],
  size: number,
  work: number,
  meter: Meter,
): Engine | undefined {
  const engine = new Engine();
  for (const formula of formulas) {
    meter.step();
    engine.assert(formula, TRUE_LITERAL);
  }
  const bounded = new Map<Sort, number>();
  const effort = { instances: work * 4, matches: work * 100, maxDepth: Infinity };
  const search = () => engine.search(meter, effort, () => bound(engine.theory, size, bounded));
  return meter.attempt(work, search) === "SAT" ? engine : undefined;
}

/** Makes each new term equal to one of `size` constants, which are put first in its sort. */
function bound(theory: GroundTheory, size: number, bounded: Map<Sort, number>): void {
  for (const [sort, terms] of theory.termsBySort) {
    if (!bounded.has(sort)) {
      for (let i = 0; i < size; i++) theory.freshConstant(sort);
      terms.unshift(...terms.splice(-size));
      for (const element of terms.slice(0, size)) theory.depth[element] = -1;
    }
    const done = bounded.get(sort) ?? size;
    terms.slice(done).forEach((term, offset) => {
      // The elements are interchangeable, so the nth term need try only the first n.
      const choices = terms.slice(0, Math.min(size, done + offset - size + 1));
      theory.sat.addClause(choices.map((element) => theory.equation(term, element)));
    });
    bounded.set(sort, terms.length);
  }
}
