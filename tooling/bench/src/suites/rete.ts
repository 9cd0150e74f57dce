// The RETE network beside nools and CLIPS. Each engine times itself, from its first fact to its
// last firing, so start-up and the loading of rules are left out of all three.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { report } from "../report.js";
import { runClips } from "../rete/clips.js";
import type { Run, Workload } from "../rete/workloads.js";

const PROCESSES = 5;
const RUNS = 8;
const worker = fileURLToPath(new URL("../rete/worker.ts", import.meta.url));

function runNode(engine: string, workload: Workload, times: number): Run[] {
  const args = ["--import", "tsx", worker, engine, workload, `${times}`];
  return JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8" }));
}

const best = (processes: Run[][]) => Math.min(...processes.flat().map((run) => run.ms));
const bestFirst = (processes: Run[][]) => best(processes.map((runs) => runs.slice(0, 1)));

for (const workload of ["closure", "orders"] as const) {
  const ours: Run[][] = [];
  const clips: Run[][] = [];
  for (let i = 0; i < PROCESSES; i++) {
    ours.push(runNode("nomos", workload, RUNS));
    const runs = runClips(workload, RUNS);
    if (runs !== undefined) clips.push(runs);
  }
  const nools = [runNode("nools", workload, 2)];

  const counts = new Set([ours, clips, nools].flat(2).map((run) => run.counts.join(" + ")));
  if (counts.size !== 1) {
    throw new Error(`The engines disagree on ${workload}: ${[...counts].join(" against ")}.`);
  }
  console.log(`${workload}: every run of every engine counted ${[...counts][0]}`);
  report("  phronesis-rete", best(ours), "ms");
  report("  phronesis-rete, first run in a process", bestFirst(ours), "ms");
  report("  nools", best(nools), "ms");
  report("  nools over phronesis-rete", best(nools) / best(ours), "times", { atLeast: 10 });
  report("  the same, first runs", bestFirst(nools) / bestFirst(ours), "times", { atLeast: 10 });
  if (clips.length === 0) {
    console.log("  CLIPS skipped: no `clips` on the PATH (on Debian, apt-get install clips).");
    continue;
  }
  report("  CLIPS", best(clips), "ms");
  report("  phronesis-rete over CLIPS", best(ours) / best(clips), "times", { atMost: 1 });
  report("  the same, first runs", bestFirst(ours) / bestFirst(clips), "times", { atMost: 2 });
}
