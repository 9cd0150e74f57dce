import { codeOf, type Finding, messageOf, type Verb } from "@nomos/core-types";
import { within } from "../deadline.js";
import { ownCommand } from "../own-command.js";
import { readSettings } from "../settings.js";
import { channelOf } from "./channel.js";
import { describeFault, spendGrant } from "./grant.js";
import { callQuestion } from "./question.js";
import { keepRefusedCall } from "./refused-calls.js";

type Context = Parameters<Verb["resolve"]>[1];

const GITHUB_SECONDS = 20;

/** Blocks a call unless GitHub shows a grant for it, which this spends. */
export async function resolveRuling(
  findings: readonly Finding[],
  context: Context,
): Promise<Finding[]> {
  // No grant is spent on a call that would not run anyway.
  if (context.blocked) return findings.map((finding) => ({ ...finding, verb: "block" }));
  const rules = [...new Set(findings.map(({ ruleId }) => ruleId))].sort();
  const { granted, said } = await hear(rules, context);
  return findings.map((finding) => ({
    ...finding,
    verb: granted ? "log" : "block",
    message:
      finding.message === findings.at(-1)?.message ? `${finding.message} ${said}` : finding.message,
  }));
}

async function hear(rules: readonly string[], context: Context) {
  const { tool, cwd, command, input } = context.action;
  // A shell call's other fields, such as the agent's description of it, change nothing that runs.
  const call = { rules, tool, cwd, ...(command === undefined ? { input } : { command }) };
  let appeal = "";
  try {
    const settings = readSettings(context.folder);
    const question = callQuestion(call, settings.grantSeconds);
    const channel = channelOf(settings, context.env);
    keepRefusedCall(context.folder, question.id, call);
    appeal = ` To ask, run \`${ownCommand(context, "appeal", question.id)}\`; once it is approved, make this same call again.`;
    const { state, reason } = await within(GITHUB_SECONDS, "GitHub", spendGrant(channel, question));
    if (state === "waiting") appeal = " Make this same call again once it is approved.";
    if (state === "granted" || state === "refused") appeal = "";
    return { granted: state === "granted", said: reason + appeal };
  } catch (error) {
    if (codeOf(error) === "fatal_check") appeal = "";
    const said =
      codeOf(error) === "not_appealable"
        ? `It cannot be appealed: ${messageOf(error)}.`
        : describeFault(error) + appeal;
    return { granted: false, said };
  }
}
