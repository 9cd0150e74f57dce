import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { bool, implies, toSmtLib } from "@nomos/endoxa-solver";
import { median, report } from "../report.js";
import { type BeliefProblem, beliefProblem, checkBeliefs } from "./belief-problem.js";
import { cpuTime, type Z3Api } from "./z3.js";

const TARGETS = { consistent: 100, conflict: 5 };

/** The median CPU time of a check on 200 atoms in a new solver, ours and Z3's. */
export async function compareBeliefChecks(api: Z3Api): Promise<void> {
  const problems = Array.from({ length: 21 }, (_, seed) => beliefProblem(200, seed));
  for (const claim of ["consistent", "conflict"] as const) {
    const ours: number[] = [];
    const theirs: number[] = [];
    for (const problem of problems) {
      const [, ms] = await cpuTime(() => {
        for (let run = 0; run < 20; run++) checkBeliefs(problem, claim);
      });
      ours.push(ms / 20);
    }
    for (const problem of problems) theirs.push(await timeZ3(api, problem, claim));
    report(`200 atoms, ${claim}: z3-solver`, median(theirs), "ms");
    report(`200 atoms, ${claim}`, median(ours), "ms");
    report(`200 atoms, ${claim}: speed-up`, median(theirs) / median(ours), "times", {
      atLeast: TARGETS[claim],
    });
  }
}

/** How time and memory grow from 10,000 atoms to 100,000, each in a process of its own. */
export function measureScale(): void {
  const measure = (size: number): { first: number; warm: number; megabytes: number } => {
    const args = ["--import", "tsx", join(import.meta.dirname, "belief-scale.ts"), String(size)];
    return JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8" }));
  };
  const [small, large] = [measure(10_000), measure(100_000)];
  for (const run of ["first", "warm"] as const) {
    report(`10,000 atoms, ${run} check`, small[run], "ms");
    report(`100,000 atoms, ${run} check`, large[run], "ms");
    report(`100,000 atoms over 10,000, ${run} check`, large[run] / small[run], "times", {
      atMost: 15,
    });
  }
  report("100,000 atoms: peak memory", large.megabytes, "MB", { atMost: 1000 });
}

/** Only the check and the core are timed: Z3 has read the formulas already. */
async function timeZ3({ Z3 }: Z3Api, problem: BeliefProblem, claim: keyof typeof TARGETS) {
  const formulas = [...problem.given, problem[claim]];
  const tracked = formulas.map((formula, i) => implies(bool(`track${i}`), formula));
  const context = Z3.mk_context(Z3.mk_config());
  const text = toSmtLib(tracked);
  const solver = Z3.mk_solver(context);
  Z3.solver_inc_ref(context, solver);
  Z3.solver_from_string(context, solver, text);
  const trackers = [...new Set(text.match(/track\d+!\d+/g))].map((name) =>
    Z3.mk_const(context, Z3.mk_string_symbol(context, name), Z3.mk_bool_sort(context)),
  );
  const [answer, ms] = await cpuTime(async () => {
    const result = await Z3.solver_check_assumptions(context, solver, trackers);
    if (result === -1) Z3.solver_get_unsat_core(context, solver);
    return result;
  });
  Z3.solver_dec_ref(context, solver);
  Z3.del_context(context);
  if (answer !== (claim === "conflict" ? -1 : 1)) throw new Error(`Z3 said ${answer}: ${claim}`);
  return ms;
}
