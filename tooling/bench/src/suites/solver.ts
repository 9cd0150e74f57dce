// `solver [dimacs smtlib tptp beliefs scale start] [--each] [--data=FOLDER]`
import { existsSync } from "node:fs";
import { join } from "node:path";
import { timeProcesses } from "../processes.js";
import { report } from "../report.js";
import { compareBeliefChecks, measureScale } from "../solver/belief-check.js";
import { compareOnSet } from "../solver/problem-sets.js";
import { dataFolder, isWanted, withZ3 } from "../solver/z3.js";

const OURS = `
  import { bool, Solver } from "@nomos/endoxa-solver";
  if (new Solver().check([bool("p")]) !== "SAT") process.exit(1);`;
const THEIRS = `
  const { init } = require("z3-solver");
  init().then(async ({ Context }) => {
    const { Solver, Bool } = new Context("main");
    process.exit((await new Solver().check(Bool.const("p"))) === "sat" ? 0 : 1);
  });`;

if (isWanted("start")) {
  const cwd = import.meta.dirname;
  const cli = join(cwd, "../../../../apps/endoxa/dist/endoxa.js");
  const { library, command, z3 } = timeProcesses(
    {
      library: { command: [process.execPath, "--input-type=module", "-e", OURS], cwd },
      command: {
        command: [process.execPath, cli, "solve", "-", "--format", "dimacs"],
        input: "p cnf 1 1\n1 0\n",
      },
      z3: { command: [process.execPath, "-e", THEIRS], cwd },
    },
    9,
  );
  const target = { atMost: 0.25 };
  report("first answer: z3-solver", z3.minMs, "ms");
  report("first answer: library over z3-solver", library.minMs / z3.minMs, "times", target);
  report("first answer: endoxa solve over z3-solver", command.minMs / z3.minMs, "times", target);
}
if (isWanted("scale")) measureScale();

await withZ3(async (api) => {
  if (isWanted("beliefs")) await compareBeliefChecks(api);
  const folder = dataFolder("solver");
  for (const set of (["dimacs", "smtlib", "tptp"] as const).filter(isWanted)) {
    if (existsSync(folder)) await compareOnSet(api, folder, set);
    else console.log(`Skipping ${set}: give the problems' folder as --data=FOLDER.`);
  }
});
