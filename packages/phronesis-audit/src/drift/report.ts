import type { DriftItem } from "@nomos/core-types";
import type { RuleJson } from "@nomos/phronesis-guard";

/** One piece of guidance, or one binding, and how the rules stand to it. */
export interface DriftEntry extends Omit<DriftItem, "open"> {
  readonly category?: string | undefined;
  readonly suggestion?: RuleJson | undefined;
}

export interface DriftSource {
  readonly source: string;
  readonly availability: {
    readonly kind: "present" | "missing" | "errored";
    readonly reason?: string;
  };
  readonly uncovered_count: number;
  /** How many items there are, shown or not. */
  readonly total_count: number;
  /** The most urgent first. */
  readonly items: readonly DriftEntry[];
}

export interface DriftReport {
  readonly sources: readonly DriftSource[];
  readonly totals: Readonly<
    Record<"uncovered_total" | `sources_${"present" | "missing" | "errored"}`, number>
  >;
  /** The limit left some items out. */
  readonly truncated: boolean;
}

/** An item as a source gives it. */
export interface Finding extends DriftItem {
  readonly category?: string;
  /** The words from which a rule can be drafted. */
  readonly guidance?: string | undefined;
}
