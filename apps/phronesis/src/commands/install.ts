import { withExamples } from "@nomos/cli-kit";
import { installServer, uninstallServer } from "@nomos/phronesis-guard/setup";
import type { Command } from "commander";
import { guardOptions } from "../options.js";
import { cliPath, printSteps } from "./steps.js";

export function addInstall(program: Command): void {
  const add = (name: string, description: string, run: typeof uninstallServer) =>
    withExamples(
      program
        .command(name)
        .description(description)
        .option("--dry-run", "say what would change, and change nothing")
        .option("--json", "print JSON")
        .action((flags: { dryRun?: boolean; json?: boolean }) =>
          printSteps(run({ ...guardOptions, dryRun: flags.dryRun }), flags),
        ),
      `phronesis ${name} --dry-run`,
    );
  add(
    "install",
    "Register the MCP server with Claude Code and Gemini CLI, for all projects.",
    (options) => installServer(cliPath, options),
  );
  add("uninstall", "Undo install.", uninstallServer);
}
