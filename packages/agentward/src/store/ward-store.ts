import type { WardEvent } from "../history.js";

/** An append-only history of incidents. A store rejects if it cannot read the whole of it. */
export interface WardStore {
  /** Every event, oldest first. */
  history(): Promise<WardEvent[]>;
  /**
   * Appends the events that `decide` draws from the history, and returns the new history. No other
   * writer comes between the read and the write. If `decide` throws, nothing is appended.
   */
  append(decide: (history: readonly WardEvent[]) => readonly WardEvent[]): Promise<WardEvent[]>;
  close(): Promise<void>;
}
