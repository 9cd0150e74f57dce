import { requireOneOf, requireProbability } from "../validation.js";
import { ratio } from "./ratio.js";

/** A forecast, and whether it came true. */
export interface Prediction {
  readonly probability: number;
  readonly success: boolean;
}

/** The forecasts from `from` up to, but not including, `to`. The last bin includes 1. */
export interface ReliabilityBin {
  readonly from: number;
  readonly to: number;
  readonly count: number;
  readonly meanProbability: number | null;
  readonly successRate: number | null;
}

interface Tally {
  readonly count: number;
  readonly probability: number;
  readonly successes: number;
}

const BINS = 10;

/** How well forecasts match what happens. Immutable: `observe` returns a new accumulator. */
export class Competence {
  #bins: readonly Tally[] = Array(BINS).fill({ count: 0, probability: 0, successes: 0 });
  #squaredError = 0;

  /** The accumulator for these predictions. */
  static of(predictions: readonly Prediction[]): Competence {
    return predictions.reduce((sum, p) => sum.observe(p.probability, p.success), new Competence());
  }

  observe(probability: number, success: boolean): Competence {
    requireProbability(probability, "a probability");
    requireOneOf(success, [true, false], "success");
    const outcome = Number(success);
    const at = Math.min(BINS - 1, Math.floor(probability * BINS));
    const bin = this.#bins[at] as Tally;
    const next = new Competence();
    next.#squaredError = this.#squaredError + (probability - outcome) ** 2;
    next.#bins = this.#bins.with(at, {
      count: bin.count + 1,
      probability: bin.probability + probability,
      successes: bin.successes + outcome,
    });
    return next;
  }

  get count(): number {
    return this.#bins.reduce((sum, { count }) => sum + count, 0);
  }

  /** The mean of (probability - outcome) squared. 0 is perfect. */
  get brierScore(): number | null {
    return ratio(this.#squaredError, this.count);
  }

  /** The gap between mean probability and success rate, averaged over the bins by their share. */
  get expectedCalibrationError(): number | null {
    const gaps = this.#bins.reduce(
      (sum, bin) => sum + Math.abs(bin.probability - bin.successes),
      0,
    );
    return ratio(gaps, this.count);
  }

  /** Ten bins of equal width. */
  get reliability(): ReliabilityBin[] {
    return this.#bins.map(({ count, probability, successes }, at) => ({
      from: at / BINS,
      to: (at + 1) / BINS,
      count,
      meanProbability: ratio(probability, count),
      successRate: ratio(successes, count),
    }));
  }
}
