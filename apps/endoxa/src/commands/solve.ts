import { basename, extname } from "node:path";
import { print, printable, printJson } from "@nomos/cli-kit";
import { NomosError } from "@nomos/core-types";
import {
  type Interpretation,
  type Problem,
  parseDimacs,
  parseSmtLib,
  parseTptp,
  Solver,
} from "@nomos/endoxa-solver";
import { inFile, readInput } from "../input.js";

const FORMATS = {
  tptp: { extensions: [".p", ".tptp", ".ax", ".fof"], read: (text: string) => [parseTptp(text)] },
  smtlib: { extensions: [".smt2", ".smt"], read: parseSmtLib },
  dimacs: { extensions: [".cnf", ".dimacs"], read: (text: string) => [parseDimacs(text)] },
};

type Format = keyof typeof FORMATS;

interface Options {
  readonly format?: Format;
  readonly timeoutMs?: number;
  readonly model?: boolean;
  readonly core?: boolean;
  readonly stats?: boolean;
  readonly json?: boolean;
}

export async function solve(file: string, options: Options): Promise<void> {
  const format = options.format ?? formatOf(file);
  const text = await readInput(file);
  const deadline = performance.now() + (options.timeoutMs ?? Infinity);
  for (const problem of inFile(file, () => FORMATS[format].read(text))) {
    const result = inFile(file, () => decide(problem, deadline, options));
    const szs = format === "tptp" ? szsStatus(problem, result) : undefined;
    if (options.json) printJson({ ...result, szs });
    else
      print(
        printable(linesOf(result, szs && `% SZS status ${szs} for ${basename(file)}`).join("\n")),
      );
  }
}

function formatOf(file: string): Format {
  const extension = extname(file).toLowerCase();
  const formats = Object.keys(FORMATS) as Format[];
  const format = formats.find((name) => FORMATS[name].extensions.includes(extension));
  if (format !== undefined) return format;
  throw new NomosError(
    "usage",
    `${file}: cannot tell the format; give --format ${formats.join("|")}`,
  );
}

function decide({ formulas }: Problem, deadline: number, options: Options) {
  const solver = new Solver();
  const exprs = formulas.map(({ expr }) => expr);
  if (!options.core) for (const expr of exprs) solver.add(expr);
  const left = () =>
    deadline === Infinity ? undefined : Math.max(0, Math.ceil(deadline - performance.now()));
  const verdict = solver.check(options.core ? exprs : [], { timeoutMs: left() });
  const blamed = new Set(solver.unsatCore({ minimal: true, timeoutMs: left() }));
  const core = formulas.filter(({ expr }) => blamed.delete(expr)).map(({ name }) => name);
  const wantsModel = options.model && verdict === "SAT";
  return {
    verdict: verdict.toLowerCase(),
    reason: solver.reasonUnknown() ?? undefined,
    model: wantsModel ? solver.model().interpretations().map(named) : undefined,
    core: options.core && verdict === "UNSAT" ? core : undefined,
    statistics: options.stats ? solver.statistics() : undefined,
  };
}

type Result = ReturnType<typeof decide>;

function named({ symbol, entries, otherwise }: Interpretation) {
  return { name: symbol.name, arity: symbol.domain.length, entries, otherwise };
}

function szsStatus({ hasConjecture }: Problem, { verdict, reason }: Result): string {
  if (verdict === "sat") return hasConjecture ? "CounterSatisfiable" : "Satisfiable";
  if (verdict === "unsat") return hasConjecture ? "Theorem" : "Unsatisfiable";
  return reason === "timeoutMs" ? "Timeout" : "GaveUp";
}

function linesOf(
  { verdict, reason, model = [], core, statistics }: Result,
  status?: string,
): string[] {
  const meanings = model.flatMap(({ name, arity, entries, otherwise }) => [
    ...entries.map(({ args, value }) => `${name}(${args.join(", ")}) = ${value}`),
    `${name}${arity > 0 ? `(${Array(arity).fill("_").join(", ")})` : ""} = ${otherwise}`,
  ]);
  return [
    verdict,
    ...(status ? [status] : []),
    ...(reason ? [`reason: ${reason}`] : []),
    ...meanings,
    ...(core ? [`core: ${core.join(" ")}`] : []),
    ...Object.entries(statistics ?? {}).map(([name, count]) => `${name}: ${count}`),
  ];
}
