import { LedgerConflictError } from "../errors.js";
import { requireCount } from "../validation.js";
import { type LedgerOp, opFromRecord, opToRecord } from "./op.js";

/** An append-only list of operations. A position is a count of operations from the start. */
export interface LedgerStore {
  /**
   * Appends a batch, whole or not at all, and returns the new length. If `decidedAt` is given and
   * is not the ledger's length, this throws a `LedgerConflictError` and writes nothing.
   */
  append(ops: readonly LedgerOp[], decidedAt?: number): Promise<number>;
  /** The operations after the first `from`. */
  read(from?: number): Promise<LedgerOp[]>;
  /** Lets go of any file or connection. */
  close(): Promise<void>;
}

export function requirePosition(decidedAt: number | undefined, length: number): void {
  if (decidedAt === undefined) return;
  requireCount(decidedAt, "a position");
  if (decidedAt !== length) throw new LedgerConflictError(decidedAt, length);
}

/** Operations as the JSON texts of their records. Throws if any is invalid. */
export function serialise(ops: readonly LedgerOp[]): string[] {
  return ops.map((op) => JSON.stringify(opToRecord(op)));
}

/** A ledger that lasts as long as the object does. */
export class MemoryLedgerStore implements LedgerStore {
  readonly #records: string[] = [];

  async append(ops: readonly LedgerOp[], decidedAt?: number): Promise<number> {
    const records = serialise(ops);
    requirePosition(decidedAt, this.#records.length);
    for (const record of records) this.#records.push(record);
    return this.#records.length;
  }

  async read(from = 0): Promise<LedgerOp[]> {
    requireCount(from, "a position");
    return this.#records.slice(from).map((record) => opFromRecord(JSON.parse(record)));
  }

  async close(): Promise<void> {}
}
