import { existsSync } from "node:fs";
import { basename, resolve } from "node:path";
import type { AgentAction, PluginContext } from "@nomos/core-types";
import { findUp, readText } from "@nomos/core-types/node";
import { argumentsOf, readShell, type ShellCommand, shellOf } from "@nomos/phronesis-facts";
import { packageScript } from "./package-script.js";
import { behindScripts, builtIn } from "./table.js";
import type { Pattern, Toolchain } from "./toolchain.js";

/** One command that builds or tests, and the toolchains that can read its output. */
export interface Run {
  readonly command: ShellCommand;
  readonly toolchains: readonly Toolchain[];
}

/** The builds and test runs of a shell call. */
export async function toolchainRuns(
  action: AgentAction,
  { folder, env }: Pick<PluginContext, "folder" | "env">,
): Promise<Run[]> {
  const commands = shellOf(action, env)?.commands ?? [];
  const custom = commands.length > 0 && existsSync(`${folder}/toolchains.json`);
  const known = custom ? (await import("./custom.js")).readToolchains(folder).toolchains : builtIn;
  const runs: Run[] = [];
  for (const command of commands) {
    if (
      command.args.some(({ value }) => ["--help", "-h", "--version", "--dry-run"].includes(value))
    )
      continue;
    const direct = await matching(known, spellings(command));
    const toolchains = direct.length > 0 ? direct : await behindScript(command, known);
    if (toolchains.length > 0) runs.push({ command, toolchains });
  }
  return runs;
}

/** A command without its wrappers, as it was typed, and without the launcher of a local tool. */
function spellings({ text, typed, program, args }: ShellCommand): string[] {
  const launched = ["node", "pnpm", "yarn", "bun"].includes(program)
    ? args.map((word) => word.value)
    : [];
  const [tool, ...rest] = launched;
  return [text, ...typed, ...(tool ? [[basename(tool), ...rest].join(" ")] : [])];
}

async function behindScript(
  command: ShellCommand,
  known: readonly Toolchain[],
): Promise<Toolchain[]> {
  if (!["npm", "pnpm", "yarn", "bun"].includes(command.program)) return [];
  const { subcommand = "", operands, flags } = argumentsOf(command);
  const skipped = subcommand === "workspace" ? 1 : 0;
  const named = ["run", "run-script", "workspace"].includes(subcommand);
  const name = named ? (operands[skipped]?.value ?? "") : subcommand;
  if (["install", "i", "ci", "add"].includes(subcommand) && command.program !== "yarn") return [];
  const elsewhere = ["-C", "--dir", "--prefix", "--cwd"].flatMap((flag) => flags.get(flag) ?? []);
  const folder = resolve(command.cwd ?? "/", ...elsewhere);
  const inner = readShell(scriptText(folder, name), folder).commands;
  const found = await matching(known, inner.flatMap(spellings));
  const conventional = (await matching([packageScript], [name])).length > 0;
  if (found.length === 0 && !conventional) return [];
  // The script may call other scripts, so the usual tools read its output too.
  const usual = known.filter(({ id }) => behindScripts.includes(id));
  return [...new Set([...found, ...usual, packageScript])];
}

function scriptText(folder: string, name: string): string {
  try {
    const home = findUp(folder, "package.json");
    const manifest = JSON.parse((home && readText(`${home}/package.json`)) ?? "{}");
    const text = manifest.scripts?.[name];
    return typeof text === "string" ? text : "";
  } catch {
    // The package manager reports a broken manifest itself.
    return "";
  }
}

async function matching(
  known: readonly Toolchain[],
  texts: readonly string[],
): Promise<Toolchain[]> {
  const users = known.flatMap(({ matches }) => (typeof matches === "string" ? matches : []));
  const matched: readonly Pattern[] =
    users.length > 0
      ? await (await import("@nomos/phronesis-facts/regex")).matchingPatterns(users, texts)
      : [];
  return known.filter(({ id, matches }) =>
    typeof matches === "string"
      ? matched.includes(matches)
      : // Compiling a regex costs more than the rest of this; most commands name no tool at all.
        texts.some((text) => (id === packageScript.id || mayName(text, id)) && matches.test(text)),
  );
}

function mayName(text: string, id: string): boolean {
  if (id === "pytest") return text.startsWith("py");
  return text.includes(id === "node-test" ? "--test" : id);
}
