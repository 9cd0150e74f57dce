import { type Clock, codeOf, messageOf } from "@nomos/core-types";
import type { Constraints } from "../beliefs/constraints.js";
import { type CallBudget, Checker } from "../checker.js";
import { StoreDamageError } from "../errors.js";
import type { FoldOptions } from "../ledger/fold.js";
import { type LedgerOp, opFromRecord, opToRecord } from "../ledger/op.js";
import type { LedgerStore } from "../ledger/store.js";
import type { Repair } from "../revision/outcome.js";
import { Holdings } from "./holdings.js";
import { settle } from "./settle.js";

/** How a `BeliefBase` is set up. */
export interface BeliefBaseOptions extends FoldOptions {
  /** Constraints that are in force besides the rules in the ledger. They are not stored. */
  readonly constraints?: Constraints | undefined;
  /** The budget of each call. */
  readonly budget?: CallBudget | undefined;
  readonly clock?: Clock | undefined;
}

/** Who writes, and in what context. These go on the entries. */
export interface WriteOptions {
  readonly actor?: string | undefined;
  readonly sessionId?: string | undefined;
  readonly originEventId?: string | undefined;
}

/** What a write appended, and how the beliefs as a whole then stand. */
export interface Change extends Repair {
  /** The length of the ledger afterwards. */
  readonly position: number;
}

/** The entries that a write starts with, and the belief that is then the newest. */
export interface Proposal {
  readonly ops: readonly LedgerOp[];
  readonly escalated?: string | undefined;
}

const MAX_ATTEMPTS = 100;

/** Keeps holdings in step with a store that others write to too, one call at a time. */
export class Session {
  private readonly holdings: Holdings;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly store: LedgerStore,
    private readonly options: BeliefBaseOptions,
  ) {
    this.holdings = new Holdings(structuredClone(options.constraints ?? {}), options);
    this.checker();
  }

  checker(): Checker {
    return new Checker(this.options.budget ?? {});
  }

  read<T>(look: (holdings: Holdings) => T): Promise<T> {
    return this.inTurn(async () => {
      await this.catchUp();
      return look(this.holdings);
    });
  }

  /**
   * Appends a proposal and the revision that it calls for as one batch, deciding again if another
   * writer came first. `report` sees the holdings just as the batch leaves them.
   */
  write<P extends Proposal, T>(
    context: WriteOptions,
    propose: (holdings: Holdings) => P,
    report: (change: Change, proposal: P, holdings: Holdings) => T,
  ): Promise<T> {
    return this.inTurn(async () => {
      const { holdings } = this;
      for (let attempt = 1; ; attempt++) {
        await this.catchUp();
        const decidedAt = holdings.log.length;
        const end = holdings.begin();
        try {
          const proposal = propose(holdings);
          const change = this.decide(proposal, context);
          if (change.ops.length > 0) await this.store.append(change.ops, decidedAt);
          end(true);
          return report(change, proposal, holdings);
        } catch (error) {
          end(false);
          if (codeOf(error) !== "ledger_conflict" || attempt === MAX_ATTEMPTS) throw error;
        }
        // Writers that keep colliding fall out of step by waiting for different times.
        if (attempt > 1) await new Promise((wake) => setTimeout(wake, Math.random() * attempt));
      }
    });
  }

  private decide({ ops, escalated }: Proposal, context: WriteOptions): Change {
    const { holdings } = this;
    const { actor, sessionId, originEventId } = context;
    const at = (this.options.clock ?? Date.now)() / 1000;
    const batch: LedgerOp[] = [];
    const record = (op: LedgerOp) => {
      const stored = opToRecord({ actor, ...op, sessionId, originEventId, at });
      holdings.apply(opFromRecord(stored));
      batch.push(opFromRecord(stored));
    };
    ops.forEach(record);
    const revision = settle(holdings, this.checker(), escalated, record);
    return { ...revision, ops: batch, position: holdings.log.length };
  }

  private async catchUp(): Promise<void> {
    const { holdings } = this;
    for (const op of await this.store.read(holdings.log.length)) {
      try {
        holdings.apply(op);
      } catch (cause) {
        const place = `ledger entry ${holdings.log.length + 1}`;
        throw new StoreDamageError(`${place}: ${messageOf(cause)}`, { cause });
      }
    }
    holdings.refresh();
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.queue.then(work);
    this.queue = result.catch(() => {});
    return result;
  }
}
