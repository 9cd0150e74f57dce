import { createRequire } from "node:module";
import { CHAIN_NODES, type Engine, ORDERS } from "./workloads.js";

interface Session {
  assert<T>(fact: T): T;
  retract(fact: unknown): void;
  match(): PromiseLike<void>;
}

interface Flow {
  rule<Facts>(name: string, patterns: unknown[], action: (facts: Facts) => void): void;
  getSession(): Session;
}

const nools: { flow(name: string): Flow; deleteFlows(): void } = createRequire(import.meta.url)(
  "nools",
);

/** nools tells kinds of fact apart by their class. */
class Row {
  readonly a: number;
  readonly b: number;
  readonly c: number;

  constructor(a: number, b = 0, c = 0) {
    this.a = a;
    this.b = b;
    this.c = c;
  }
}
class Edge extends Row {}
class Path extends Row {}
class Order extends Row {}
class Customer extends Row {}
class Hold extends Row {}

export const engine: Engine = {
  async closure() {
    nools.deleteFlows();
    const flow = nools.flow("closure");
    let paths = 0;
    const derive = (from: Row, to: Row) => {
      session.assert(new Path(from.a, to.b));
      paths++;
    };
    flow.rule<{ e: Row }>("base", [[Edge, "e"]], ({ e }) => derive(e, e));
    flow.rule<{ p: Row; e: Row }>(
      "step",
      [
        [Path, "p"],
        [Edge, "e", "e.a == p.b"],
      ],
      ({ p, e }) => derive(p, e),
    );
    const session = flow.getSession();
    const start = performance.now();
    for (let i = 1; i < CHAIN_NODES; i++) session.assert(new Edge(i, i + 1));
    await session.match();
    return { ms: performance.now() - start, counts: [paths] };
  },

  async orders() {
    const { kinds, regions, customers, rounds, perRound } = ORDERS;
    nools.deleteFlows();
    const flow = nools.flow("orders");
    let fired = 0;
    for (let kind = 0; kind < kinds; kind++) {
      for (let region = 0; region < regions; region++) {
        const patterns = [
          [Order, "o", `o.c == ${kind}`],
          [Customer, "c", `c.b == ${region} && c.a == o.b`],
          ["not", Hold, "h", "h.a == o.b"],
        ];
        flow.rule(`r${kind}-${region}`, patterns, () => void fired++);
      }
    }
    const session = flow.getSession();
    const fire = async () => {
      fired = 0;
      await session.match();
      return fired;
    };
    const start = performance.now();
    for (let c = 0; c < customers; c++) session.assert(new Customer(c, c % regions));
    let held = 0;
    let lifted = 0;
    for (let round = 0; round < rounds; round++) {
      const orders: Order[] = [];
      const holds: Hold[] = [];
      for (let n = round * perRound; n < (round + 1) * perRound; n++) {
        orders.push(session.assert(new Order(n, n % customers, n % kinds)));
      }
      for (let c = round % 5; c < customers; c += 5) holds.push(session.assert(new Hold(c)));
      for (const order of orders) if (order.a % 4 === 0) session.retract(order);
      held += await fire();
      for (const hold of holds) session.retract(hold);
      lifted += await fire();
      for (const order of orders) if (order.a % 4 !== 0) session.retract(order);
    }
    return { ms: performance.now() - start, counts: [held, lifted] };
  },
};
