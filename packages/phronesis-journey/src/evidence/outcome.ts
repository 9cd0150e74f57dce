import { statSync } from "node:fs";
import type { AgentAction } from "@nomos/core-types";
import { readText } from "@nomos/core-types/node";
import { argumentsOf, type ShellCommand, type ShellScript } from "@nomos/phronesis-facts";
import { readOutput } from "../toolchains/read-output.js";
import type { Run } from "../toolchains/runs.js";

/** A log is this run's only if it was written this shortly before the call ended. */
const FRESH_MS = 60_000;
/** Programs that can print a summary which no run of this call produced. */
const PRINTERS =
  /^(?:cat|head|tail|less|more|[ef]?grep|rg|g?sed|awk|base64|curl|python[\d.]*|node|perl|ruby)$/;

/** What a call showed about the code. Undefined means that it showed nothing. */
export interface Outcome {
  readonly build: boolean | undefined;
  readonly tests: boolean | undefined;
  /** Whether each named test passed. */
  readonly named: ReadonlyMap<string, boolean>;
  /** Why a pass was not earned, and what to do instead. */
  readonly unearned: string | undefined;
}

/** Judges the builds and test runs of a call by its output and exit status. */
export async function outcomeOf(
  action: AgentAction,
  script: ShellScript,
  runs: readonly Run[],
  now: number,
  changedAfterwards: boolean,
): Promise<Outcome> {
  const { status = "unknown", exitCode, output = "" } = action.result ?? {};
  const logs = runs.flatMap((run) => freshLog(run.command, now) ?? []);
  const text = withoutEchoes([output, ...logs].join("\n"), action.command ?? "", script);
  const reading = await readOutput(text, [...new Set(runs.flatMap((run) => run.toolchains))]);
  const owners = runs.filter(({ command }) => command.ownsStatus);
  const last = script.commands.at(-1);
  const failedItself =
    status === "failed" &&
    exitCode !== undefined &&
    owners.some(
      ({ command }) => command === last || command.filters.some((stage) => stage === last),
    );
  const ran = reading.testsStarted;
  const testsFailed = ran && (reading.failed > 0 || failedItself);
  if (reading.compileFailed || (!ran && (failedItself || reading.failed > 0))) {
    return {
      build: false,
      tests: ran ? false : undefined,
      named: reading.tests,
      unearned: undefined,
    };
  }
  const doubt =
    doubtAbout(action, script, runs) ??
    (changedAfterwards
      ? "later commands of the call may have changed the code; run it last, or alone"
      : undefined) ??
    (status === "failed" && owners.length > 0 && !failedItself
      ? "the call failed; run it alone"
      : undefined);
  const succeeded = exitCode === 0 && owners.length === runs.length;
  const build = doubt === undefined && (succeeded || ran || reading.compiled) ? true : undefined;
  const tests = testsFailed ? false : build && reading.passed > 0 ? true : undefined;
  const meantToTest = ran || runs.some(({ command }) => /test|jest/.test(command.text));
  let unearned = testsFailed ? undefined : doubt;
  if (tests === undefined && (meantToTest || build === undefined)) {
    unearned ??= meantToTest
      ? "its output shows no test that ran; run real tests, and let their summary show"
      : "neither its exit status nor its output shows that it succeeded; run it alone, with no pipe";
  }
  return { build, tests, named: reading.tests, unearned };
}

/** Why only failures can be believed of a call, if that is so. */
function doubtAbout({ result }: AgentAction, script: ShellScript, runs: readonly Run[]) {
  const commands = runs.map((run) => run.command);
  if (result?.status === "unfinished" || commands.some((command) => command.background)) {
    return "it was interrupted or left in the background; let it finish in the foreground";
  }
  if (commands.some((command) => command.excused))
    return "`||` hides whether it failed; run it without";
  const filters = commands.flatMap((command) => command.filters);
  const lossy = filters.find((filter) => !isTransparent(filter));
  if (lossy)
    return `\`${lossy.program}\` may have hidden a failure; pipe it to \`tail\` or not at all`;
  const logs = [...commands, ...filters].flatMap((command) => command.outputFile?.path ?? []);
  const showsLog = ({ args }: ShellCommand) =>
    args.some(({ value }) =>
      logs.some((log) => log === value || log.endsWith(`/${value.replace(/^\.\//, "")}`)),
    );
  const printer = script.commands.find(
    (command) =>
      PRINTERS.test(command.program) &&
      !commands.includes(command) &&
      !command.feeder &&
      !command.outputFile &&
      command.stdin === undefined &&
      !showsLog(command),
  );
  return printer && `\`${printer.program}\` adds other text to its output; run it alone`;
}

function isTransparent(filter: ShellCommand): boolean {
  if (filter.program === "tee") return true;
  const files = argumentsOf(filter).operands.filter(({ value }) => !/^(?:-|\+?\d+)$/.test(value));
  return /^(?:cat|tail)$/.test(filter.program) && files.length === 0;
}

/** Output less every line that the command spells out itself. */
function withoutEchoes(output: string, line: string, { commands }: ShellScript): string {
  const spelt = [line, ...commands.map((command) => command.prints ?? "")].join("\n");
  return output
    .split("\n")
    .filter((text) => text.trim() === "" || !spelt.includes(text.trim()))
    .join("\n");
}

function freshLog(command: ShellCommand, now: number): string | undefined {
  const file = command.outputFile ?? command.filters.at(-1)?.outputFile;
  const stat = file && !file.append ? statSync(file.path, { throwIfNoEntry: false }) : undefined;
  const fresh = stat?.isFile() && Math.abs(now - stat.mtimeMs) < FRESH_MS && stat.size < 1 << 26;
  return file && fresh ? readText(file.path) : undefined;
}
