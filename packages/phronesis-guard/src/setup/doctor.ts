import { spawnSync } from "node:child_process";
import { dirname, join } from "node:path";
import { messageOf } from "@nomos/core-types";
import { readText } from "@nomos/core-types/node";
import type { Host } from "@nomos/phronesis-hosts";
import { switchesHooksOff, wiredHooks, wireHooks } from "@nomos/phronesis-hosts/settings";
import { mentionsOf } from "@nomos/phronesis-rete/sources";
import { readLog } from "../log/read.js";
import { type GuardOptions, sourcesFor } from "../options.js";
import { isObserving } from "../overrides/observe.js";
import { pausedRules } from "../overrides/pause.js";
import { findProject, homeFolder, type Project } from "../project.js";
import { loadRulebook, type Rulebook } from "../rules/load.js";
import { describeOutdated } from "../rules/outdated.js";
import { installCommandFor } from "./install-command.js";
import { installCommandIn } from "./launcher.js";
import { probe } from "./probe.js";
import { ALL_HOSTS, wiringFor } from "./wiring.js";

export interface HostDiagnosis {
  readonly host: string;
  readonly title: string;
  /** Its wired hook refused a test call, and no setting switches hooks off. */
  readonly on: boolean;
  readonly problems: readonly string[];
  /** When the host itself last called the hook, in Unix seconds; null if the log has no call. */
  readonly last_call: number | null;
  /** What the user may still have to do in the host, while it has never called. */
  readonly next_step: string | null;
}

export interface Diagnosis {
  readonly ok: boolean;
  readonly root: string;
  readonly rules: number;
  readonly observing: boolean;
  readonly hosts: readonly HostDiagnosis[];
  readonly problems: readonly string[];
  readonly notes: readonly string[];
  /** The rules that need a parsed Bash command, and so never see a PowerShell call. */
  readonly not_on_powershell: readonly string[];
}

/** Finds out whether the guard is really on, by running each host's wired hook command. */
export async function diagnose(project: Project, options: GuardOptions = {}): Promise<Diagnosis> {
  const problems: string[] = [];
  const rulebook = await loadRulebook(project, options).catch((error) => {
    problems.push(`The rules do not load, so every call is blocked: ${messageOf(error)}`);
    return undefined;
  });
  if (rulebook?.outdated) problems.push(describeOutdated(rulebook.outdated, options));
  if (rulebook?.notices.some((notice) => notice.serious)) {
    problems.push("Some rules cannot fire as they are written; `phronesis validate` lists them.");
  }
  const lastCalls = new Map<string | undefined, number>();
  for (const { host, ts } of readLog(project)) {
    if (host && !lastCalls.has(host)) lastCalls.set(host, ts);
    if (lastCalls.size === ALL_HOSTS.length) break;
  }
  const hosts = ALL_HOSTS.map((host): HostDiagnosis => {
    const last = lastCalls.get(host.name) ?? null;
    const next_step = last === null ? host.settings.nextStep : null;
    const found = examine(host, project, rulebook, options);
    return { host: host.name, title: host.title, ...found, last_call: last, next_step };
  });
  return {
    ok: problems.length === 0 && hosts.every((host) => host.problems.length === 0),
    root: project.root,
    rules: rulebook?.rules.length ?? 0,
    observing: isObserving(project),
    hosts,
    problems,
    notes: notesOn(project, options),
    not_on_powershell: rulebook ? needingBash(rulebook, options) : [],
  };
}

function examine(
  host: Host,
  { root, folder }: Project,
  rulebook: Rulebook | undefined,
  options: GuardOptions,
): Pick<HostDiagnosis, "on" | "problems"> {
  const { env = {} } = options;
  const { hookFiles, userHookFile, mcpFile } = host.settings;
  const off = (...problems: string[]) => ({ on: false, problems });
  try {
    const files = hookFiles.map((name) => ({ name, text: readText(join(root, name)) ?? "" }));
    const wired = files.filter(({ name, text }) => wiredHooks(text, name).length > 0);
    const before = wired
      .flatMap(({ name, text }) => wiredHooks(text, name))
      .filter(({ event }) => host.events[event] === "pre");
    if (before.length === 0) return off(`${hookFiles[0]} has no hook; run \`phronesis init\``);
    const settings = [
      ...[...hookFiles, mcpFile].map((name) => join(root, name)),
      ...[userHookFile, mcpFile].map((name) => join(homeFolder(env), name)),
    ];
    const switched = settings.find((path) => switchesHooksOff(readText(path) ?? ""));
    if (switched) return off(`${switched} switches hooks off`);
    const distinct = new Map(before.map((hook) => [`${hook.matcher}\0${hook.command}`, hook]));
    const faults = [...distinct.values()].flatMap((hook) => probe(host, hook, root, env) ?? []);
    if (faults.length > 0) return off(...faults);
    const install = installCommandIn(readText(join(folder, "hook.cjs"))) ?? installCommandFor(root);
    const wiring = rulebook && wiringFor(host, rulebook, install, options);
    const stale = wired.filter(
      ({ name, text }) => wiring && wireHooks(text, name, host, wiring) !== text,
    );
    const advice = "does not wire the calls that the rules need; run `phronesis init --hooks-only`";
    return { on: true, problems: stale.map(({ name }) => `${name} ${advice}`) };
  } catch (error) {
    return off(messageOf(error));
  }
}

function notesOn(project: Project, { clock = Date.now, env = {} }: GuardOptions): string[] {
  const { root } = project;
  const outer = dirname(root) === root ? undefined : findProject(dirname(root));
  const args = ["ls-files", "-z", "-co", "--exclude-standard", "*/.phronesis/*.json"];
  const listed = spawnSync("git", args, { cwd: root, encoding: "utf8" }).stdout ?? "";
  const nested = new Set(listed.match(/[^\0]+(?=\/\.phronesis\/(?:rules|loader)\.json\0)/g));
  const switches = ["PHRONESIS_PROJECT_ROOT", "PHRONESIS_NO_JOURNEY", "PHRONESIS_NO_ACTION_LOG"];
  return [
    ...(outer ? [`This nested project hides the rules of the outer one, ${outer.root}.`] : []),
    ...[...nested].map((name) => `The nested project ${name} hides these rules in its folder.`),
    ...[...pausedRules(project, clock())].map(
      ([rule, until]) => `${rule} is paused until ${new Date(until * 1000).toISOString()}.`,
    ),
    ...switches.filter((name) => env[name]).map((name) => `${name} is set.`),
  ];
}

function needingBash({ rules }: Rulebook, options: GuardOptions): string[] {
  const sources = sourcesFor(options);
  const parsed = sources
    .filter(({ name }) => name === "shell" || name === "reads")
    .flatMap((source) => source.predicates.map((spec) => spec.name));
  return rules
    .filter(({ phase }) => phase === "pre" || phase === "post")
    .filter(({ branches }) =>
      branches.some(({ conditions }) =>
        mentionsOf(conditions, sources).some(
          ({ predicate, role }) => role === "needs" && parsed.includes(predicate),
        ),
      ),
    )
    .map((rule) => rule.id);
}
