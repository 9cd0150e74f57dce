#!/usr/bin/env node
import { isatty } from "node:tty";
import { print, withExamples } from "@nomos/cli-kit";
import { formatIssue, postReply, RulingError } from "@nomos/ruling-protocol";
import { identityMode } from "@nomos/ruling-protocol/node";
import { type ChannelFlags, discardDraft, openChannel } from "./channel.js";
import { configOption, idOption, issueOption } from "./options.js";
import { createProgram, runProgram } from "./program.js";
import { confirmOnTerminal } from "./prompt.js";

const NAME = "vrg-ruling-reply";
const HUMANS_ONLY = "is for humans only; an agent asks with vrg-ruling and waits for the reply";

async function reply(flags: ChannelFlags & { request: number; responseText?: string }) {
  if (!isatty(0) || !isatty(1)) {
    throw new RulingError("no_terminal", "stdin and stdout must both be a terminal");
  }
  const { request, issue, responseText } = flags;
  const channel = openChannel(NAME, flags, { askGh: true });
  const id = await postReply(channel, request, { text: responseText, confirm: confirmOnTerminal });
  print(`${NAME}: posted reply ${id} to request ${request} on ${formatIssue(issue)}`);
  await discardDraft(channel, request, `reply ${id}`, "`vrg-ruling respond` will clean it up");
}

const program = createProgram(
  NAME,
  "Review a reply to an agent's request, and post it as yourself.",
)
  .addOption(issueOption().makeOptionMandatory())
  .addOption(idOption("request"))
  .option("--response-text <TEXT>", "post this in place of the agent's draft")
  .addOption(configOption())
  .addHelpText("after", "\nExit codes: 0 posted, 1 refused or declined, 2 usage, 4 fatal check.")
  .action(reply);
withExamples(
  program,
  `${NAME} --issue acme/shop#12 --request 101`,
  `${NAME} --issue acme/shop#12 --request 101 --response-text "1: approve"`,
);

await runProgram(NAME, async () => {
  const mode = identityMode();
  if (mode === "human") return program.parseAsync();
  if (process.argv.slice(2).some((word) => word === "-h" || word === "--help")) {
    return print(`${NAME} ${HUMANS_ONLY}.`);
  }
  throw new RulingError(
    "wrong_mode",
    `the identity mode is '${mode}', and this tool ${HUMANS_ONLY}`,
  );
});
