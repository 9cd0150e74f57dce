import {
  BeliefBase,
  type LedgerOp,
  MemoryLedgerStore,
  reconstructView,
  ruleFromFof,
} from "@nomos/endoxa-governance";
import { median, report } from "../report.js";
import { cpuTime } from "../solver/z3.js";

const RULES = [
  "![X]: ~(open(X) & shut(X))",
  "![X]: (locked(X) => shut(X))",
  "![X, Y]: ((inside(X, Y) & wet(Y)) => wet(X))",
].map((formula, i) =>
  ruleFromFof(`fof(r${i}, axiom, ${formula}).`, { confidence: 1, defeasible: false }),
);

/** The beliefs about thing `i`, and the claim that is then told about it. */
const WORKLOADS = {
  consistent: { held: (i: number) => [`shut(t${i})`, `inside(t${i},b${i})`], told: "locked" },
  "each a conflict": { held: (i: number) => [`shut(t${i})`, `inside(t${i},b${i})`], told: "open" },
  "all things related": {
    held: (i: number) => [`shut(t${i})`, `inside(t${i},t${i >> 1})`],
    told: "locked",
  },
};

/** The mean CPU time of `tell` on 10,000 beliefs, over that on 1,000. */
export async function measureTell(): Promise<void> {
  for (const [name, workload] of Object.entries(WORKLOADS)) {
    const small: number[] = [];
    const large: number[] = [];
    for (let round = 0; round < 5; round++) {
      small.push(await timeTell(workload, 1000));
      large.push(await timeTell(workload, 10_000));
    }
    report(`tell on 10,000 beliefs, ${name}`, median(large), "ms");
    report(`tell on 10,000 over 1,000, ${name}`, median(large) / median(small), "times", {
      atMost: 3,
    });
  }
}

async function timeTell({ held, told }: (typeof WORKLOADS)["consistent"], size: number) {
  const store = new MemoryLedgerStore();
  const atoms = Array.from({ length: size / 2 }, (_, i) => held(i)).flat();
  await store.append(
    atoms.map((atom) => ({
      op: "assert",
      target: atom,
      atom,
      stance: "asserted",
      confidence: 0.6,
    })),
  );
  const base = new BeliefBase(store);
  await base.addRules(RULES);
  const tells = 300;
  const [, ms] = await cpuTime(async () => {
    for (let i = 0; i < tells; i++) {
      const { consistentAfter } = await base.tell({ atom: `${told}(t${i})`, confidence: 0.9 });
      if (!consistentAfter) throw new Error("tell left a conflict");
    }
  });
  return ms / tells;
}

/** The median CPU time to fold a million operations on 10,000 beliefs, over that for 100,000. */
export async function measureFold(): Promise<void> {
  const targets = Array.from({ length: 10_000 }, (_, i) => `b${i}`);
  const kinds = ["assert", "confirm", "refute", "confirm", "retract", "confirm", "ground"] as const;
  const ops = Array.from({ length: 1_000_000 }, (_, i): LedgerOp => {
    const op = kinds[i % kinds.length] ?? "assert";
    const target = targets[(i * 7919) % targets.length] as string;
    return { op, target, truthValue: i % 2 === 0, confidence: op === "assert" ? 0.7 : undefined };
  });
  const time = async (some: readonly LedgerOp[]) => (await cpuTime(() => reconstructView(some)))[1];
  const [small, large]: [number[], number[]] = [[], []];
  // A different tenth each time: one tenth, folded again and again, would stay in the CPU's cache.
  for (let start = 0; start < ops.length; start += 100_000) {
    large.push(await time(ops));
    small.push(await time(ops.slice(start, start + 100_000)));
  }
  report("fold of 1,000,000 operations", median(large), "ms");
  report("fold of 1,000,000 over 100,000", median(large) / median(small), "times", { atMost: 12 });
}
