import { type AgentAction, type Finding, messageOf } from "@nomos/core-types";
import type { GuardOptions } from "../options.js";
import { isObserving } from "../overrides/observe.js";
import type { Project } from "../project.js";
import type { CompiledRules } from "../rules/compiled.js";
import { compiledRules } from "../rules/current.js";
import { RulesError } from "../rules/rule.js";
import { type Decision, decide, type Failure } from "./decision.js";
import { type Call, evaluate } from "./evaluate.js";
import type { RuleFinding } from "./findings.js";
import { keepRecords } from "./records.js";
import { shares } from "./shares.js";

export interface CheckOptions extends GuardOptions {
  /** The project of the call, and of any file that no other project holds. Found if absent. */
  readonly project?: Project | undefined;
  /** Judge every file by `project`, even one that another project holds. */
  readonly alone?: boolean | undefined;
  /** Leave the log, the journal and allowances as they are. */
  readonly dryRun?: boolean | undefined;
  /** The ids of rules that some other check covers. */
  readonly except?: ReadonlySet<string> | undefined;
  /** Report what a file already held, too, as if the call wrote all of it. */
  readonly asNew?: boolean | undefined;
  /** The host that made the call, for the log. */
  readonly host?: string | undefined;
}

/**
 * Checks one call against the rules on disk. Each changed file is judged by the project that holds
 * it. Never throws: what cannot be checked is a failure, which blocks a call that has yet to run.
 */
export async function checkAction(
  action: AgentAction,
  options: CheckOptions = {},
): Promise<Decision> {
  const decisions: Decision[] = [];
  try {
    for (const call of shares(action, options)) decisions.push(await checkCall(call, options));
  } catch (error) {
    decisions.push(decide(action.phase, { failures: [failureOf(error)] }));
  }
  return decide(action.phase, {
    findings: decisions.flatMap((decision) => decision.findings),
    failures: decisions.flatMap((decision) => decision.failures),
    remarks: decisions.flatMap((decision) => decision.remarks),
  });
}

async function checkCall(call: Call, options: CheckOptions): Promise<Decision> {
  const { project, action } = call;
  const observing = isObserving(project);
  const remarks: string[] = [];
  const failures: Failure[] = [];
  let findings: readonly Finding[] = [];
  let paused: readonly Finding[] = [];
  let rules: CompiledRules | undefined;
  try {
    rules = await compiledRules(project, options);
    const fired = await firedRules(call, rules, options);
    if (fired.length > 0) {
      const { settle } = await import("./settle.js");
      ({ findings, paused } = await settle(fired, call, options, observing || !!options.dryRun));
    }
  } catch (error) {
    const { isRepair } = await import("./repair.js");
    if (isRepair(call, error, options.env ?? {})) {
      remarks.push(
        `The rules do not work, and this call passes only to repair them: ${messageOf(error)}`,
      );
    } else failures.push(failureOf(error));
  }
  const decision = decide(action.phase, { findings, failures, remarks });
  if (options.dryRun) return decision;
  const stops = decision.verdict === "block" || decision.verdict === "ask";
  const waiver = stops ? await waiverOf(call, observing) : undefined;
  const kept = waiver?.waived
    ? { findings: findings.filter(({ verb }) => verb === "warn" || verb === "log") }
    : decision;
  const logged = { decision, paused, waived: waiver?.waived, digest: waiver?.digest };
  remarks.push(...(await keepRecords(call, logged, rules, options)));
  return decide(action.phase, { ...kept, remarks });
}

async function firedRules(
  call: Call,
  rules: CompiledRules,
  options: CheckOptions,
): Promise<readonly RuleFinding[]> {
  const { changes, result } = call.action;
  if (changes !== undefined && result?.status === "failed") return [];
  const all = await evaluate(call, rules, options);
  const fired = all.filter(({ ruleId }) => !options.except?.has(ruleId));
  if (!rules.header.binds || !fired.some(({ verb, rule }) => verb === "block" && rule.onContent)) {
    return fired;
  }
  const { withStaleRulesSoftened } = await import("../graph/stale-rules.js");
  return withStaleRulesSoftened(fired, call.project, options);
}

/** Why a call that the rules stop goes on all the same, if it does. This spends an allowance. */
async function waiverOf({ project, action, now }: Call, observing: boolean) {
  const { callDigest, spendAllowance } = await import("../overrides/allow-once.js");
  const digest = callDigest(action);
  if (observing) return { digest, waived: "observed" as const };
  return {
    digest,
    waived: spendAllowance(project, digest, now) ? ("allowed" as const) : undefined,
  };
}

function failureOf(error: unknown): Failure {
  if (!(error instanceof RulesError)) return { stage: "evaluation", message: messageOf(error) };
  const advice = "Edit that file to repair it; `phronesis validate` checks it.";
  return { stage: "rules", message: `${error.message.replace(/\.$/, "")}. ${advice}` };
}
