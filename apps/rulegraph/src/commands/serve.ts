import { withExamples } from "@nomos/cli-kit";
import type { Command } from "commander";
import { decimal, withRulebook } from "./conventions.js";

export function addServerCommands(program: Command): void {
  const server = (name: string, description: string, example: string) =>
    withExamples(program.command(name), example)
      .description(description)
      .option("--allow-write", "let callers change the rules", false);

  server(
    "mcp",
    "serve the rules over MCP on stdio",
    "claude mcp add rules -- rulegraph mcp",
  ).action(async ({ allowWrite }, command) => {
    const { serveMcp } = await import("../mcp-server.js");
    await withRulebook(command, (rulebook) => serveMcp(rulebook, allowWrite), {
      create: allowWrite,
    });
  });

  server(
    "serve",
    "serve the rules over HTTP; $RULEGRAPH_TOKEN sets a bearer token",
    "rulegraph serve --port 8000",
  )
    .option("--host <address>", "where to listen; beyond loopback needs a token", "127.0.0.1")
    .option("--port <n>", "0 picks a free one", decimal, 8000)
    .option("--allow-host <name...>", "other names by which callers reach this server", [])
    .action(async ({ host, port, allowWrite, allowHost }, command) => {
      const { accessFor, serveHttp } = await import("../http/server.js");
      const access = accessFor(host, allowHost, process.env.RULEGRAPH_TOKEN, allowWrite);
      await withRulebook(command, (rulebook) => serveHttp(rulebook, access, host, port), {
        create: allowWrite,
      });
    });
}
