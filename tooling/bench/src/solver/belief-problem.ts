import {
  and,
  BOOL_SORT,
  boundVar,
  type Expr,
  forAll,
  func,
  implies,
  not,
  Solver,
  uSort,
} from "@nomos/endoxa-solver";

/** Rules and facts that agree, a claim that they allow, and one that they refute. */
export interface BeliefProblem {
  readonly given: readonly Expr[];
  readonly consistent: Expr;
  readonly conflict: Expr;
}

/**
 * Twenty function-free implications, four of them with two variables, and `size` distinct atoms
 * over a quarter as many constants, drawn from a hidden model.
 */
export function beliefProblem(size: number, seed: number): BeliefProblem {
  let state = seed + 1;
  const below = (bound: number) => {
    state = (state * 48271) % 2147483647;
    return state % bound;
  };
  const U = uSort("U");
  const [X, Y] = [boundVar("X", U), boundVar("Y", U)];
  const named = Array.from({ length: size / 4 }, (_, i) => func(`c${seed}_${i}`, U)());
  const constant = (i: number) => named[i] as Expr;
  const is = (chain: number, step: number, x: Expr) => func(`p${chain}_${step}`, U, BOOL_SORT)(x);
  const related = (chain: number, x: Expr, y: Expr) => func(`r${chain}`, U, U, BOOL_SORT)(x, y);
  const given = new Set<Expr>();
  for (let chain = 0; chain < 4; chain++) {
    for (let step = 0; step < 4; step++) {
      given.add(forAll([X], implies(is(chain, step, X), is(chain, step + 1, X))));
    }
    given.add(forAll([X, Y], implies(and(related(chain, X, Y), is(chain, 2, X)), is(chain, 3, Y))));
  }
  given.add(is(0, 0, constant(0)));
  // In the hidden model, even constants have every property and odd ones have none.
  while (given.size < size + 20) {
    const [chain, step, i, j] = [below(4), below(5), 1 + below(size / 4 - 1), below(size / 4)];
    if (below(4) > 0) given.add((i % 2 ? not : and)(is(chain, step, constant(i))));
    else if (i % 2 === 1 || j % 2 === 0) given.add(related(chain, constant(i), constant(j)));
  }
  return {
    given: [...given],
    consistent: is(1, 0, constant(0)),
    conflict: not(is(0, 3, constant(0))),
  };
}

/** One check in a new solver, with everything tracked, and the core read on a conflict. */
export function checkBeliefs(problem: BeliefProblem, claim: "consistent" | "conflict"): void {
  const solver = new Solver();
  const verdict = solver.check([...problem.given, problem[claim]]);
  const right = claim === "conflict" ? solver.unsatCore().length > 1 : verdict === "SAT";
  if (!right) throw new Error(`wrong verdict on the ${claim} claim: ${verdict}`);
}
