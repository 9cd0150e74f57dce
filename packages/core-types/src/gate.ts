import { NomosError } from "./errors.js";

/** PASS: go on. FAIL: checked and refused. FAIL_LOUD: could not be checked. */
export type Verdict = "PASS" | "FAIL" | "FAIL_LOUD";

const EXIT_CODES = { PASS: 0, FAIL: 1, FAIL_LOUD: 2 } as const;

/** What a gate may add to its verdict and reason. */
export type GateDetails = Partial<
  Omit<GateOutcome, "ok" | "verdict" | "reason" | "exitCode" | "toJSON">
>;

/** The immutable answer of a gate. */
export class GateOutcome {
  readonly ok: boolean;
  readonly verdict: Verdict;
  readonly reason: string;
  readonly exitCode: 0 | 1 | 2;
  readonly ruleCount: number;
  readonly edgeCount: number;
  readonly conflictCount: number;
  readonly criticalConflictCount: number;
  readonly tier: string | null;
  readonly confidence: number | null;
  readonly provenance: readonly string[];
  readonly humanRequired: boolean;
  readonly meanLogprob: number | null;
  readonly minLogprob: number | null;
  readonly tokenCount: number;
  readonly action: string | null;
  readonly brittleSpans: readonly string[];

  constructor(verdict: Verdict, reason: string, details: GateDetails = {}) {
    if (!Object.hasOwn(EXIT_CODES, verdict)) {
      throw new NomosError("invalid_outcome", "a verdict is PASS, FAIL or FAIL_LOUD");
    }
    if (typeof reason !== "string" || reason.trim() === "") {
      throw new NomosError("invalid_outcome", "a gate outcome needs a reason");
    }
    this.ok = verdict === "PASS";
    this.verdict = verdict;
    this.reason = reason;
    this.exitCode = EXIT_CODES[verdict];
    this.ruleCount = details.ruleCount ?? 0;
    this.edgeCount = details.edgeCount ?? 0;
    this.conflictCount = details.conflictCount ?? 0;
    this.criticalConflictCount = details.criticalConflictCount ?? 0;
    this.tier = details.tier ?? null;
    this.confidence = details.confidence ?? null;
    this.provenance = Object.freeze([...(details.provenance ?? [])]);
    this.humanRequired = details.humanRequired ?? !this.ok;
    this.meanLogprob = details.meanLogprob ?? null;
    this.minLogprob = details.minLogprob ?? null;
    this.tokenCount = details.tokenCount ?? 0;
    this.action = details.action ?? null;
    this.brittleSpans = Object.freeze([...(details.brittleSpans ?? [])]);
    Object.freeze(this);
  }

  static pass(reason: string, details?: GateDetails): GateOutcome {
    return new GateOutcome("PASS", reason, details);
  }

  static fail(reason: string, details?: GateDetails): GateOutcome {
    return new GateOutcome("FAIL", reason, details);
  }

  static failLoud(reason: string, details?: GateDetails): GateOutcome {
    return new GateOutcome("FAIL_LOUD", reason, details);
  }

  /** Every field, in snake_case and in the order declared above. */
  toJSON(): Record<string, unknown> {
    return Object.fromEntries(
      Object.entries(this).map(([name, value]) => [
        name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`),
        Array.isArray(value) ? [...value] : value,
      ]),
    );
  }
}

/** Anything that judges an input. A gate reports bad input as FAIL_LOUD and does not throw. */
export type Gate<Input> = (input: Input) => GateOutcome | Promise<GateOutcome>;

/** Thrown in place of an outcome that is not a PASS. */
export class ClosedLoopError extends NomosError {
  readonly outcome: GateOutcome;

  constructor(outcome: GateOutcome) {
    super("closed_loop", `${outcome.verdict}: ${outcome.reason}`);
    this.outcome = outcome;
  }
}

/** Returns a PASS, and throws any other outcome as a {@link ClosedLoopError}. */
export function assertOk(outcome: GateOutcome): GateOutcome {
  if (!outcome.ok) throw new ClosedLoopError(outcome);
  return outcome;
}
