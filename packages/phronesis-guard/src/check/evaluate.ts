import { type AgentAction, type DerivedFact, type FileChange, NomosError } from "@nomos/core-types";
import { type ChangedFile, shellChanges, shellOf } from "@nomos/phronesis-facts";
import { parsePatch } from "@nomos/phronesis-hosts";
import type { MatchOptions, Plan } from "@nomos/phronesis-rete/sources";
import { type GuardOptions, sourcesFor } from "../options.js";
import type { Environment, Project } from "../project.js";
import type { CompiledRules } from "../rules/compiled.js";
import type { RuleHead } from "../rules/rule.js";
import type { RuleFinding } from "./findings.js";
import { judge } from "./judge.js";

/** One call as one project sees it. */
export interface Call {
  readonly project: Project;
  readonly action: AgentAction;
  /** The changed files that this project governs. */
  readonly files: readonly ChangedFile[];
  /** `all` of the call is this project's, only those `files`, or also a `commit` that it makes. */
  readonly share: "all" | "files" | "commit";
  readonly now: number;
}

/** Every change that a call makes, through its tool or through the shell. */
export function changesOf(action: AgentAction, env: Environment): readonly FileChange[] {
  const script = shellOf(action, env);
  if (script === undefined) return action.changes ?? [];
  const patches = script.commands
    .filter(({ program }) => program === "apply_patch")
    .flatMap(({ stdin, args, cwd }) => {
      const from = (path: string) => (path[0] === "/" ? path : `${cwd ?? action.cwd}/${path}`);
      const patch = stdin ?? args[0]?.value ?? "";
      return (patch.includes("*** Begin Patch") ? parsePatch(patch) : []).map((change) => ({
        ...change,
        path: from(change.path),
        ...(change.kind === "patch" && change.from !== undefined && { from: from(change.from) }),
      }));
    });
  return [...shellChanges(script), ...patches];
}

/** What a call is judged as: the call itself unless it is only its files, and then each file. */
export async function subjectsOf(
  { project, action, files, share, now }: Call,
  { header }: CompiledRules,
  options: GuardOptions,
): Promise<(MatchOptions & { readonly file: ChangedFile | undefined })[]> {
  const sources = sourcesFor(options);
  const provided =
    header.providers.length > 0 && action.phase !== "stop"
      ? (await import("../providers/run.js")).providedFacts(
          header.providers,
          action,
          files,
          sources,
        )
      : undefined;
  const given = (file: ChangedFile | undefined): DerivedFact[] | undefined =>
    provided || header.overrides.length > 0
      ? [...header.overrides, ...(provided?.get(file) ?? [])]
      : undefined;
  const itself = share !== "files" && (action.command !== undefined || files.length === 0);
  return [...(itself ? [undefined] : []), ...files].map((file) => ({
    file,
    sources,
    given: given(file),
    request: { ...project, phase: action.phase, action, file, now, env: options.env ?? {} },
  }));
}

/** What a project's rules say about a call. Throws if that cannot be worked out. */
export async function evaluate(
  call: Call,
  rules: CompiledRules,
  options: GuardOptions & { readonly asNew?: boolean | undefined },
): Promise<RuleFinding[]> {
  const plan = rules.part(call.action.phase);
  const syntaxError = shellOf(call.action, options.env ?? {})?.error;
  if (syntaxError && call.action.phase === "pre" && plan.branches.length > 0) {
    const message = `the command does not parse as Bash: ${syntaxError}. Correct it, or run it from a script file`;
    throw new NomosError("shell_syntax", message);
  }
  const findings: RuleFinding[] = [];
  const subjects = await subjectsOf(call, rules, options);
  const onFiles = call.files.length > 0 ? branchesOnFiles(plan, options) : new Set<number>();
  for (const [index, { file, ...subject }] of subjects.entries()) {
    // A rule that says nothing about files is tried once, with the first subject.
    const everything = index === 0 && call.share === "all";
    const only = everything ? undefined : file ? onFiles : branchesOnCommits(plan);
    const hits = await judge(plan, { ...subject, only }, () =>
      options.asNew ? undefined : file?.earlier,
    );
    if (hits.length === 0) continue;
    const { findingsOf } = await import("./findings.js");
    const [aboutFile, aboutCall] = [true, false].map((wanted) =>
      hits
        .filter((hit) => onFiles.has(hit.match.branch) === wanted)
        .sort((a, b) => a.match.branch - b.match.branch),
    );
    findings.push(...findingsOf(aboutCall ?? [], undefined));
    for (const finding of findingsOf(aboutFile ?? [], file?.path)) {
      findings.push(finding.lines?.length && !file?.hasLines ? { ...finding, lines: [] } : finding);
    }
  }
  return findings.sort((a, b) => b.rule.priority - a.rule.priority);
}

function branchesOnFiles(plan: Plan<RuleHead>, options: GuardOptions): Set<number> {
  const names = sourcesFor(options).flatMap(({ name, scope }) => (scope === "call" ? [] : name));
  return new Set(["", ...names].flatMap((name) => plan.uses[name]?.map((use) => use.branch) ?? []));
}

function branchesOnCommits(plan: Plan<RuleHead>): number[] {
  const uses = plan.uses.shell?.filter((use) => use.predicate === "produces_commit") ?? [];
  return uses.map((use) => use.branch);
}
