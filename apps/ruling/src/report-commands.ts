import { print, printJson, table, withExamples } from "@nomos/cli-kit";
import { type Status, statusOf } from "@nomos/ruling-protocol";
import { diagnose } from "@nomos/ruling-protocol/node";
import type { Command } from "commander";
import { type ChannelFlags, openChannel } from "./channel.js";
import { issueOption } from "./options.js";
import { EXIT } from "./program.js";

/** The commands that only look, and so run in any mode. */
export function addReportCommands(program: Command): void {
  withExamples(program.command("status"), "vrg-ruling status --issue acme/shop#12")
    .description("say whose turn it is")
    .addOption(issueOption().makeOptionMandatory())
    .option("--json", "print one JSON object")
    .action(async (_: unknown, command: Command) => {
      const flags = command.optsWithGlobals<ChannelFlags & { json?: boolean }>();
      const { transport, issue, authors } = openChannel(program.name(), flags);
      const status = statusOf(await transport.list(issue), authors);
      print(flags.json ? JSON.stringify(status) : describe(status));
    });

  withExamples(program.command("doctor"), "vrg-ruling doctor --issue acme/shop#12")
    .description("say what is missing for a first ruling")
    .addOption(issueOption())
    .option("--json", "print one JSON object")
    .action(async (_: unknown, command: Command) => {
      const flags = command.optsWithGlobals<Partial<ChannelFlags> & { json?: boolean }>();
      const checks = await diagnose({ issue: flags.issue, config: flags.config });
      const ok = checks.every(({ result }) => result !== "failed");
      const rows = checks.map(({ check, result, detail }) => [check, result, detail]);
      if (flags.json) printJson({ ok, checks });
      else print(table(["check", "result", "detail"], rows));
      if (!ok) process.exitCode = EXIT.refused;
    });
}

function describe(status: Status): string {
  switch (status.state) {
    case "idle":
      return "idle";
    case "awaiting-reply":
      return `awaiting-reply request=${status.request}`;
    case "awaiting-response":
      return `awaiting-response request=${status.request} reply=${status.reply}`;
    case "broken":
      return `broken request=${status.request} check=${status.check} comment=${status.comment}: ${status.detail}`;
  }
}
