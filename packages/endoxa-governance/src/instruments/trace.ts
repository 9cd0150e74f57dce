import { lastRows, type Proposition, type TraceRow, toRow } from "./proposition.js";

export type { Proposition, TraceRow };

/** An append-only record of what an agent attended to. */
export interface TraceStore {
  /** Stores a proposition, and returns its `seq`. */
  append(proposition: Proposition): Promise<number>;
  /** The last `limit` rows, oldest first. */
  loadRecent(limit: number): Promise<TraceRow[]>;
}

/** A trace that lasts as long as the object does. */
export class MemoryTraceStore implements TraceStore {
  readonly #rows: TraceRow[] = [];

  async append(proposition: Proposition): Promise<number> {
    return this.#rows.push(toRow(proposition, this.#rows.length + 1));
  }

  async loadRecent(limit: number): Promise<TraceRow[]> {
    return lastRows(this.#rows, limit);
  }
}
