import * as s from "./index.js";

/** Random formulas from a seed, over a vocabulary small enough for brute force. */
export function generator(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  const below = (bound) => {
    state = (state + 0x6d2b79f5) | 0;
    let bits = Math.imul(state ^ (state >>> 15), state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) % bound;
  };
  const pick = (items) => items[below(items.length)];
  const times = (count, make) => Array.from({ length: count }, make);
  const signed = (atom) => (below(2) ? atom : s.not(atom));
  const over = (atom, depth) => {
    if (depth === 0 || below(5) === 0) return signed(atom());
    const part = () => over(atom, depth - 1);
    const kind = below(9);
    if (kind < 5) return (kind < 3 ? s.or : s.and)(...times(2 + below(2), part));
    if (kind === 5) return s.ite(part(), part(), part());
    return signed([s.implies, s.iff, s.xor][kind - 6](part(), part()));
  };
  const proposition = () => pick(PROPOSITIONS);
  const term = (leaves, depth) => {
    const part = () => term(leaves, depth - 1);
    if (depth === 0) return pick(leaves);
    const makers = [
      () => f(part()),
      () => g(part(), part()),
      () => s.ite(atomOver(leaves, 0), part(), part()),
      () => h(atomOver(leaves, 0)),
    ];
    return makers[[0, 0, 0, 1, 1, 2, 3][below(16)]]?.() ?? pick(leaves);
  };
  const atomOver = (leaves, depth, equations = 3) => {
    const part = () => term(leaves, depth);
    const kind = below(4 + equations);
    if (kind < 2) return pick(UNARY)(part());
    if (kind === 2) return r(part(), part());
    return kind === 3 ? pick(PROPOSITIONS.slice(0, 2)) : s.eq(part(), part());
  };
  const equations = below(2);
  const quantified = (depth) => {
    const witnesses = VARIABLES.slice(3, 3 + below(2));
    const vars = VARIABLES.slice(0, 1 + below(3));
    const leaves = [...vars, ...vars, ...witnesses, ...CONSTANTS.slice(0, 2)];
    const atom = () => atomOver(leaves, depth, equations);
    const body = below(3) ? s.or(...times(1 + below(3), () => signed(atom()))) : over(atom, 2);
    const formula = s.exists(witnesses, s.forAll(vars, body));
    return below(4) ? formula : s.or(formula, signed(proposition()));
  };
  const fact = () => over(() => atomOver(CONSTANTS.slice(0, 3), 0, equations), below(2));
  const nested = (vars, depth) => {
    const leaves = [...vars, CONSTANTS[0]];
    if (depth === 0) return signed(atomOver(leaves, 1, 1));
    if (below(2)) return over(() => nested(vars, depth - 1), 1);
    const variable = pick(VARIABLES);
    return pick([s.forAll, s.exists])([variable], nested([...vars, variable], depth - 1));
  };
  return {
    below,
    times,
    formulas: {
      propositional: () => over(proposition, 2),
      equality: () => over(() => atomOver(CONSTANTS, 2, 8), below(2)),
      "function-free": () => (below(2) ? quantified(0) : fact()),
      "first-order": () => nested([], 3),
    },
  };
}

const U = s.uSort("U");
export const PROPOSITIONS = [..."abcdefg"].map((name) => s.bool(name));
const CONSTANTS = [..."ijkl"].map((name) => s.func(name, U)());
const VARIABLES = [..."XYZW"].map((name) => s.boundVar(name, U));
const UNARY = [..."pq"].map((name) => s.func(name, U, s.BOOL_SORT));
const r = s.func("r", U, U, s.BOOL_SORT);
const f = s.func("f", U, U);
const g = s.func("g", U, U, U);
const h = s.func("h", s.BOOL_SORT, U);

/** Whether some assignment to {@link PROPOSITIONS} makes every formula true. */
export function bruteForce(formulas) {
  const truth = (expr, row) => {
    if (expr.op === "apply") return ((row >> PROPOSITIONS.indexOf(expr)) & 1) === 1;
    const values = expr.args.map((arg) => truth(arg, row));
    const [a, b, c] = values;
    if (expr.op === "and" || expr.op === "or") {
      return expr.op === "and" ? !values.includes(false) : values.includes(true);
    }
    return { not: !a, implies: !a || b, iff: a === b, xor: a !== b, ite: a ? b : c }[expr.op];
  };
  for (let row = 0; row < 1 << PROPOSITIONS.length; row++) {
    if (formulas.every((formula) => truth(formula, row))) return "SAT";
  }
  return "UNSAT";
}
