import { existsSync } from "node:fs";
import { type AgentAction, codeOf, type Finding, messageOf } from "@nomos/core-types";
import { logCheck } from "../log/write.js";
import { type GuardOptions, sourcesFor } from "../options.js";
import type { Project } from "../project.js";
import type { CompiledRules } from "../rules/compiled.js";
import { compiledRules } from "../rules/current.js";
import { RulesError } from "../rules/rule.js";
import { type Decision, decide, type Failure } from "./decision.js";
import { type Call, evaluate } from "./evaluate.js";
import type { RuleFinding } from "./findings.js";
import { leaveHandoff } from "./handoff.js";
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
    const failedEdit = action.changes !== undefined && action.result?.status === "failed";
    const raw = failedEdit ? [] : await evaluate(call, rules, options);
    let own: readonly RuleFinding[] = raw.filter(({ ruleId }) => !options.except?.has(ruleId));
    if (rules.header.binds && own.some(({ verb, rule }) => verb === "block" && rule.onContent)) {
      const { withStaleRulesSoftened } = await import("../graph/stale-rules.js");
      own = await withStaleRulesSoftened(own, project, options);
    }
    if (own.length > 0) {
      const { settle } = await import("./settle.js");
      ({ findings, paused } = await settle(own, call, options, observing || !!options.dryRun));
    }
  } catch (error) {
    const { isRepair } = await import("./repair.js");
    if (isRepair(call, filesToRepair(error, project), options.env ?? {})) {
      remarks.push(
        `The rules do not work, and this call passes only to repair them: ${messageOf(error)}`,
      );
    } else failures.push(failureOf(error));
  }
  let decision = decide(action.phase, { findings, failures, remarks });
  if (options.dryRun) return decision;
  const stops = decision.verdict === "block" || decision.verdict === "ask";
  let waived: "observed" | "allowed" | undefined;
  let digest: string | undefined;
  if (stops) {
    const allowances = await import("../overrides/allow-once.js");
    digest = allowances.callDigest(action);
    if (observing) waived = "observed";
    else if (allowances.spendAllowance(project, digest, call.now)) waived = "allowed";
  }
  const attempt = async (what: string, work: () => unknown) => {
    try {
      await work();
    } catch (error) {
      remarks.push(`Could not ${what}: ${messageOf(error)}`);
    }
  };
  await attempt("write the log", () =>
    logCheck(call, { decision, paused, waived, digest }, options),
  );
  if (waived) {
    const kept = findings.filter(({ verb }) => verb === "warn" || verb === "log");
    decision = decide(action.phase, { findings: kept });
  }
  if (rules?.header.outdated) {
    const { outdatedRemark } = await import("../rules/outdated.js");
    const { outdated } = rules.header;
    await attempt("note the session", () =>
      remarks.push(...outdatedRemark(call, outdated, options)),
    );
  }
  if (action.phase === "pre" && rules?.header.needsEarlierText && decision.verdict !== "block") {
    await attempt("keep the earlier text", () => keepEarlierText(call));
  }
  if (action.phase === "post" && (rules?.header.graph || rules?.header.binds)) {
    const { header } = rules;
    await attempt("update the code graph", async () =>
      (await import("../graph/after-call.js")).keepGraphFresh(call, header, options),
    );
  }
  if (action.phase === "post" && !options.env?.PHRONESIS_NO_JOURNEY) {
    await attempt("write the journal", async () => {
      const { recordCall } = await import("@nomos/phronesis-journey/record");
      const context = { ...project, env: options.env ?? {}, now: call.now };
      const tagging = rules?.part("tagging");
      remarks.push(
        ...(await recordCall(action, call.files, context, tagging, sourcesFor(options))),
      );
    });
  }
  return decide(action.phase, { ...decision, remarks });
}

/** Whether a project only logs what it would have blocked. */
export function isObserving({ folder }: Project): boolean {
  return existsSync(`${folder}/observe.json`);
}

/** Claude Code and Gemini report a file's earlier text themselves; a shell or a patch does not. */
function keepEarlierText({ project, action, files }: Call): void {
  const needed = files.filter(({ changes }) => action.command ?? changes[0]?.kind !== "edit");
  const earlier = Object.fromEntries(needed.map((file) => [file.absolutePath, file.storedText]));
  if (Object.values(earlier).some((text) => typeof text === "string")) {
    leaveHandoff(project, action, "earlier", earlier);
  }
}

function filesToRepair(error: unknown, { folder }: Project): string[] {
  const rules = [`${folder}/rules.json`];
  if (!(error instanceof RulesError)) return codeOf(error) === "shell_syntax" ? [] : rules;
  // A rule that names an undefined tag is mended just as well by defining the tag.
  return error.message.includes("journey.json")
    ? [error.file, `${folder}/journey.json`]
    : [error.file];
}

function failureOf(error: unknown): Failure {
  if (!(error instanceof RulesError)) return { stage: "evaluation", message: messageOf(error) };
  const advice = "Edit that file to repair it; `phronesis validate` checks it.";
  return { stage: "rules", message: `${error.message.replace(/\.$/, "")}. ${advice}` };
}
