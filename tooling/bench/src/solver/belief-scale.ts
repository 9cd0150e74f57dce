// Prints the CPU time of a consistent check on argv[2] atoms, first and once warm, and peak memory.
import { median } from "../report.js";
import { beliefProblem, checkBeliefs } from "./belief-problem.js";

const size = Number(process.argv[2]);
const problem = beliefProblem(size, 0);
const times = Array.from({ length: 1_000_000 / size }, () => {
  const before = process.cpuUsage();
  checkBeliefs(problem, "consistent");
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
});
checkBeliefs(problem, "conflict");
const megabytes = process.resourceUsage().maxRSS / 1024;
console.log(JSON.stringify({ first: times[0], warm: median(times), megabytes }));
