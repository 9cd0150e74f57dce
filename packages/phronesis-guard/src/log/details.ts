import type { AgentAction, Finding } from "@nomos/core-types";
import { redactSecrets, secretsIn } from "@nomos/phronesis-facts";
import type { LogEntry, LoggedConsequence } from "./entry.js";
import type { CheckRecord } from "./write.js";

const MAX_COMMAND_LENGTH = 2000;
const MAX_CONSEQUENCES = 100;
const ACTION_TYPES: Readonly<Record<string, string>> = {
  block: "constraint_violation",
  warn: "constraint_warning",
};

/** The fields of the log entry of a call that was not clean. No secret of the command is in them. */
export function detailsOf(
  action: AgentAction,
  { decision, paused, waived, digest }: CheckRecord,
): Partial<LogEntry> {
  const secrets = secretsIn(action.command?.slice(0, 100_000) ?? "");
  const safe = (text: string) => redactSecrets(text, secrets);
  const logged = (finding: Finding, outcome: LoggedConsequence["outcome"]): LoggedConsequence => ({
    rule_id: finding.ruleId,
    action_type: ACTION_TYPES[finding.verb] ?? finding.verb,
    message: safe(finding.message),
    bindings: Object.fromEntries(Object.entries(finding.bindings).map(([k, v]) => [k, safe(v)])),
    file: finding.file,
    lines: finding.lines?.length ? finding.lines.slice(0, MAX_CONSEQUENCES) : undefined,
    outcome,
  });
  const stops = (finding: Finding) => finding.verb === "block" || finding.verb === "ask";
  const findings = decision.findings.slice(0, MAX_CONSEQUENCES);
  const reasons: LogEntry["blocked_by"] = [
    ...decision.failures.map(({ stage, message }) => ({
      kind: "fail_closed" as const,
      stage,
      message: safe(message),
    })),
    ...findings.filter(stops).map(({ ruleId, message }) => ({
      kind: "rule" as const,
      rule: ruleId,
      message: safe(message),
    })),
  ];
  const stopped = digest !== undefined && waived === undefined;
  const warned = waived
    ? findings.some(({ verb }) => verb === "warn")
    : decision.verdict === "warn";
  return {
    command: action.command && safe(action.command.slice(0, 100_000)).slice(0, MAX_COMMAND_LENGTH),
    exit: stopped ? 2 : Number(warned),
    call: digest,
    consequences: [
      ...findings.map((finding) => logged(finding, stops(finding) ? waived : undefined)),
      ...paused.slice(0, MAX_CONSEQUENCES).map((finding) => logged(finding, "paused")),
    ],
    ...(stopped && { blocked_by: reasons }),
    ...(waived && { waived, would_block: reasons }),
  };
}
