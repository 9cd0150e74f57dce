import { EndoxaError } from "@nomos/endoxa-solver";

/** Another writer appended after the position at which a batch was decided. Nothing was written. */
export class LedgerConflictError extends EndoxaError {
  constructor(decidedAt: number, length: number) {
    super(
      "ledger_conflict",
      `the batch was decided at ${decidedAt}, but the ledger is at ${length}`,
    );
  }
}

/** A stored ledger or trace that cannot be read. The message names the file and the place. */
export class StoreDamageError extends EndoxaError {
  constructor(message: string, options?: ErrorOptions) {
    super("store_damage", message, options);
  }
}
