import type { Finding } from "@nomos/core-types";
import { readLog } from "../log/read.js";
import type { GuardOptions } from "../options.js";
import { pausedRules } from "../overrides/pause.js";
import type { Call } from "./evaluate.js";
import type { RuleFinding } from "./findings.js";

/** How far back in the log a cooldown looks. */
const MAX_COOLDOWN_ENTRIES = 5000;

export interface Settled {
  /** With the guard's own verbs only. */
  readonly findings: readonly Finding[];
  /** What would have been said, had its rule not been paused. */
  readonly paused: readonly Finding[];
}

/** Takes findings through pauses, cooldowns and plugins, to what the call's phase can act on. */
export async function settle(
  raw: readonly RuleFinding[],
  call: Call,
  options: GuardOptions,
  observing: boolean,
): Promise<Settled> {
  const { project, action, now } = call;
  const { plugins = [], env = {} } = options;
  const context = { ...project, env, now };
  const pauses = pausedRules(project, now);
  let findings: Finding[] = [];
  for (const { rule, standing, ...finding } of raw) {
    if (pauses.has(rule.id)) continue;
    if (standing && rule.verb === "warn" && alreadySaid(call, finding)) continue;
    if (finding.verb === "warn" && rule.cooldown && coolingDown(call, rule.id, rule.cooldown))
      continue;
    let { message } = finding;
    for (const [key, value] of Object.entries(rule.keys ?? {})) {
      const added = await plugins
        .find((p) => p.ruleKeys?.[key])
        ?.ruleKeys?.[key]?.explain(value, context);
      if (added) message += ` ${added}`;
    }
    findings.push({ ...finding, message });
  }
  for (const [name, verb] of plugins.flatMap((plugin) => Object.entries(plugin.verbs ?? {}))) {
    const own = findings.filter((finding) => finding.verb === name);
    if (own.length === 0) continue;
    findings = findings.filter((finding) => finding.verb !== name);
    const blocked = findings.some((finding) => finding.verb === "block");
    const paths = call.files.map((file) => file.path);
    // A trial must not open an incident or spend a grant.
    const acts = !observing && verb.phases.includes(action.phase);
    findings.push(
      ...(acts
        ? await verb.resolve(own, { ...context, action, paths, blocked })
        : own.map((finding) => ({ ...finding, verb: "block" }))),
    );
  }
  return {
    findings: findings.map((finding) => ({ ...finding, verb: verbInPhase(finding.verb, call) })),
    paused: raw.filter((finding) => pauses.has(finding.ruleId)),
  };
}

/** After a tool there is nothing left to stop, and at the end of a turn nobody is asked twice. */
function verbInPhase(verb: string, { action }: Call): string {
  if (action.phase === "pre" || verb === "log") return verb;
  if (action.phase === "post") return "warn";
  return action.sentBack || verb === "warn" ? "log" : "block";
}

function coolingDown({ project, action }: Call, ruleId: string, calls: number): boolean {
  let since = 0;
  let read = 0;
  for (const entry of readLog(project)) {
    if (++read > MAX_COOLDOWN_ENTRIES) break;
    if (entry.phase !== action.phase || entry.sid !== action.session) continue;
    if (entry.consequences?.some((given) => given.rule_id === ruleId && !given.outcome))
      return true;
    if (++since >= calls) break;
  }
  return false;
}

/** Whether this session has had the same message about the same file, on a call that went ahead. */
function alreadySaid({ project, action }: Call, { ruleId, message, file }: Finding): boolean {
  let read = 0;
  for (const entry of action.session ? readLog(project) : []) {
    if (++read > MAX_COOLDOWN_ENTRIES) break;
    if (entry.sid !== action.session || entry.exit === 2) continue;
    const same = entry.consequences?.some(
      (it) => it.rule_id === ruleId && it.message === message && it.file === file && !it.outcome,
    );
    if (same) return true;
  }
  return false;
}
