import { ruleFromFof } from "./index.js";

/** `~open(a) .9 h` is the hypothesis, at 0.9, that `open(a)` is false. Its id is its atom. */
export function belief(text) {
  const [claim, confidence = "1", stance] = text.split(" ");
  const atom = claim.replace("~", "");
  return {
    id: atom,
    atom,
    truthValue: atom === claim,
    confidence: Number(confidence),
    stance: stance ? "hypothesis" : "asserted",
  };
}

export const beliefs = (text) => text.split(", ").map(belief);
export const fof = (formula) => `fof(f, axiom, ${formula}).`;

/** A rule, which is hard unless it has a confidence. */
export function rule(name, formula, confidence) {
  const defeasible = confidence !== undefined;
  return ruleFromFof(fof(formula), { name, confidence: confidence ?? 1, defeasible });
}

export const X = rule("X", "![A]: ~(open(A) & shut(A))");
export const Y = rule("Y", "![A]: ~(open(A) & sealed(A))");
export const L = rule("L", "![A]: (locked(A) => shut(A))");
export const P = (confidence) => rule("P", "![A]: (paid(A) => shipped(A))", confidence);

/** Operations in brief: `retract shut(a), confirm open(a)`. */
export const brief = (ops) => ops.map(({ op, target }) => `${op} ${target}`).join(", ");

/** The value, frozen throughout, so that code that mutates it throws. */
export function frozen(value) {
  if (typeof value === "object" && value !== null) Object.values(value).forEach(frozen);
  return Object.freeze(value);
}
