import { withExamples } from "@nomos/cli-kit";
import type { Command } from "commander";
import { guardOptions } from "../options.js";

export function addServe(program: Command): void {
  withExamples(
    program
      .command("serve")
      .description("Run the MCP server on standard input and output.")
      .action(async () => {
        const { serveStdio } = await import("@nomos/phronesis-mcp");
        await serveStdio({ ...guardOptions, cwd: process.cwd() });
      }),
    "phronesis serve",
  );
}
