// `worker.ts ENGINE WORKLOAD TIMES` prints the runs of one engine, alone in its process, as JSON.
import type { Run, Workload } from "./workloads.js";

const [name, workload, times] = process.argv.slice(2);
const { engine } = await (name === "nools" ? import("./nools.js") : import("./nomos.js"));
const runs: Run[] = [];
for (let i = 0; i < Number(times); i++) runs.push(await engine[workload as Workload]());
console.log(JSON.stringify(runs));
