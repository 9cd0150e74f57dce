import { ReteNetwork } from "@nomos/phronesis-rete";
import { CHAIN_NODES, type Engine, ORDERS } from "./workloads.js";

const actions = [{ action_type: "log", params: [] }];

export const engine: Engine = {
  closure() {
    const network = new ReteNetwork();
    network.addRule({
      id: "base",
      conditions: [{ predicate: "edge", args: ["?x", "?z"] }],
      actions,
    });
    network.addRule({
      id: "step",
      conditions: [
        { predicate: "path", args: ["?x", "?y"] },
        { predicate: "edge", args: ["?y", "?z"] },
      ],
      actions,
    });
    const start = performance.now();
    for (let i = 1; i < CHAIN_NODES; i++) {
      network.assertFact({ id: `e${i}`, predicate: "edge", args: [`${i}`, `${i + 1}`] });
    }
    // The id is made of the arguments, so that a path is asserted once, as in CLIPS.
    network.run(({ provenance: { bindings } }) => {
      const from = bindings["?x"] as string;
      const to = bindings["?z"] as string;
      network.assertFact({ id: `${from}>${to}`, predicate: "path", args: [from, to] });
    });
    const ms = performance.now() - start;
    return { ms, counts: [network.listFacts({ predicate: "path" }).length] };
  },

  orders() {
    const { kinds, regions, customers, rounds, perRound } = ORDERS;
    const network = new ReteNetwork();
    for (let kind = 0; kind < kinds; kind++) {
      for (let region = 0; region < regions; region++) {
        const conditions = [
          { predicate: "order", args: ["?n", "?c", `${kind}`] },
          { predicate: "customer", args: ["?c", `${region}`] },
          { predicate: "hold", args: ["?c"], negated: true },
        ];
        network.addRule({ id: `r${kind}-${region}`, conditions, actions });
      }
    }
    const start = performance.now();
    for (let c = 0; c < customers; c++) {
      network.assertFact({ id: `c${c}`, predicate: "customer", args: [`${c}`, `${c % regions}`] });
    }
    let held = 0;
    let lifted = 0;
    for (let round = 0; round < rounds; round++) {
      const first = round * perRound;
      const end = first + perRound;
      for (let n = first; n < end; n++) {
        const args = [`${n}`, `${n % customers}`, `${n % kinds}`];
        network.assertFact({ id: `o${n}`, predicate: "order", args });
      }
      for (let c = round % 5; c < customers; c += 5) {
        network.assertFact({ id: `h${c}`, predicate: "hold", args: [`${c}`] });
      }
      for (let n = first; n < end; n += 4) network.retractFact(`o${n}`);
      held += network.run(() => {});
      for (let c = round % 5; c < customers; c += 5) network.retractFact(`h${c}`);
      lifted += network.run(() => {});
      for (let n = first; n < end; n++) if (n % 4 !== 0) network.retractFact(`o${n}`);
    }
    return { ms: performance.now() - start, counts: [held, lifted] };
  },
};
