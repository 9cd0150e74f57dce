import { join } from "node:path";
import { init, killThreads } from "z3-solver";

export type Z3Api = Awaited<ReturnType<typeof init>>;

/** Runs `work` beside a warmed-up `z3-solver`. */
export async function withZ3(work: (api: Z3Api) => Promise<void>): Promise<void> {
  const api = await init();
  await solveWithZ3(api, "(declare-sort U 0)(assert (forall ((x U) (y U)) (= x y)))", 5000);
  await work(api);
  await killThreads(api.em);
}

/** Z3's answer to SMT-LIB or DIMACS text, in a fresh context. */
export async function solveWithZ3({ Z3 }: Z3Api, text: string, timeoutMs: number): Promise<string> {
  const config = Z3.mk_config();
  Z3.set_param_value(config, "timeout", String(timeoutMs));
  const context = Z3.mk_context(config);
  const solver = Z3.mk_solver(context);
  Z3.solver_inc_ref(context, solver);
  Z3.solver_from_string(context, solver, text);
  if (Z3.get_error_code(context) !== 0) throw new Error("Z3 could not read the problem");
  const answer = await Z3.solver_check(context, solver);
  Z3.solver_dec_ref(context, solver);
  Z3.del_context(context);
  return ["unsat", "unknown", "sat"][answer + 1] as string;
}

/** What `work` returns, and the milliseconds of CPU that all threads spent on it. */
export async function cpuTime<T>(work: () => T | Promise<T>): Promise<[T, number]> {
  const before = process.cpuUsage();
  const result = await work();
  const { user, system } = process.cpuUsage(before);
  return [result, (user + system) / 1000];
}

/** A folder of outside data: the one given as `--data=FOLDER`, or the one beside the checkout. */
export function dataFolder(name: string): string {
  const given = process.argv.find((arg) => arg.startsWith("--data="))?.slice("--data=".length);
  return given ?? join(import.meta.dirname, "../../../../../shared/data", name);
}

/** Whether the command line asks for this part of a suite. Naming none asks for all. */
export function isWanted(part: string): boolean {
  const named = process.argv.slice(2).filter((arg) => !arg.startsWith("--"));
  return named.length === 0 || named.includes(part);
}
