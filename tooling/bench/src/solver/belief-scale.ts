// Prints the least CPU time of a consistent check on argv[2] atoms, and this process's peak memory.
import { beliefProblem, checkBeliefs } from "./belief-problem.js";

const problem = beliefProblem(Number(process.argv[2]), 0);
let ms = Infinity;
for (let run = 0; run < 7; run++) {
  const before = process.cpuUsage();
  checkBeliefs(problem, "consistent");
  const { user, system } = process.cpuUsage(before);
  ms = Math.min(ms, (user + system) / 1000);
}
checkBeliefs(problem, "conflict");
console.log(JSON.stringify({ ms, megabytes: process.resourceUsage().maxRSS / 1024 }));
