/** The closure of a chain: each path and the edge after it make a longer path. */
export const CHAIN_NODES = 300;

/**
 * Orders: a rule for each kind and region fires for an order whose customer is not on hold. Each
 * round asserts orders, puts a fifth of the customers on hold, cancels a quarter of the orders,
 * fires, lifts the holds, fires again and retracts the orders.
 */
export const ORDERS = { kinds: 25, regions: 8, customers: 499, rounds: 10, perRound: 1000 };

export type Workload = "closure" | "orders";

/** One run, from an engine that holds the rules and no facts. */
export interface Run {
  readonly ms: number;
  /** Paths derived; or firings under the holds and firings after them. */
  readonly counts: readonly number[];
}

export type Engine = Record<Workload, () => Run | Promise<Run>>;
