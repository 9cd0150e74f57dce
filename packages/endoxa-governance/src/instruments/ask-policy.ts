import { requireOneOf } from "../validation.js";
import { ratio } from "./ratio.js";

export const ASK_OUTCOMES = ["affirmed", "denied", "timed_out"] as const;

/** What came of a question that the agent asked. */
export type AskOutcome = (typeof ASK_OUTCOMES)[number];

/** Whether an agent's questions get answers. Immutable: `observe` returns a new accumulator. */
export class AskPolicy {
  #tally = { affirmed: 0, denied: 0, timed_out: 0 };

  /** The accumulator for these outcomes. */
  static of(outcomes: readonly AskOutcome[]): AskPolicy {
    return outcomes.reduce((sum, outcome) => sum.observe(outcome), new AskPolicy());
  }

  observe(outcome: AskOutcome): AskPolicy {
    requireOneOf(outcome, ASK_OUTCOMES, "an outcome");
    const next = new AskPolicy();
    next.#tally = { ...this.#tally, [outcome]: this.#tally[outcome] + 1 };
    return next;
  }

  get count(): number {
    return this.#answered + this.#tally.timed_out;
  }

  /** The share of questions that were answered. */
  get resolutionRate(): number | null {
    return ratio(this.#answered, this.count);
  }

  /** The share of answers that were yes. */
  get affirmRate(): number | null {
    return ratio(this.#tally.affirmed, this.#answered);
  }

  get #answered(): number {
    return this.#tally.affirmed + this.#tally.denied;
  }
}
