import { basename, resolve } from "node:path";
import { argumentsOf, realPath, type ShellCommand, shellOf } from "@nomos/phronesis-facts";
import type { Environment } from "../project.js";
import type { Call } from "./evaluate.js";

const ON_A_FILE = /^(?:cat|head|tail|nl|wc|jq|grep|rg|g?sed|perl|tee|cp|mv|diff|ls|rm)$/;
const ON_A_STREAM = /^(?:cat|head|tail|nl|wc|jq|grep|sed|tee|echo|printf|apply_patch|cd)$/;

/**
 * Whether a call does nothing but read or change the files that keep the rules from loading. Such
 * a call passes while all others are blocked, so that the agent can repair them.
 */
export function isRepair(
  { action, files }: Call,
  broken: readonly string[],
  env: Environment,
): boolean {
  const targets = broken.flatMap((file) => [file, `${file}.bak`]).map((file) => realPath(file));
  const isTarget = (path: string, cwd = action.cwd) =>
    targets.includes(realPath(resolve(cwd, path)));
  if (!files.every((file) => isTarget(file.absolutePath))) return false;
  const script = shellOf(action, env);
  if (script === undefined) {
    return files.length > 0 || (action.reads?.length === 1 && isTarget(action.reads[0] ?? ""));
  }
  const aboutIt = (command: ShellCommand) => {
    const { subcommand = "", operands } = argumentsOf(command);
    const named = operands.map(({ value }) => isTarget(value, command.cwd));
    if (/^(?:phronesis|phr-mcp)/.test(basename(command.program))) {
      return /^(?:validate|doctor)$/.test(subcommand);
    }
    if (command.program !== "git") {
      const removes = command.program === "rm";
      return (
        ON_A_FILE.test(command.program) && (removes ? named.every(Boolean) : named.includes(true))
      );
    }
    const paths = named.filter((_, at) => operands[at]?.value !== "HEAD");
    return (
      /^(?:diff|log|restore|checkout)$/.test(subcommand) && paths.length > 0 && paths.every(Boolean)
    );
  };
  return (
    script.error === undefined &&
    (files.length > 0 || script.commands.some(aboutIt)) &&
    script.commands.every((command) => aboutIt(command) || ON_A_STREAM.test(command.program))
  );
}
