import { type AgentAction, type Finding, NomosError } from "@nomos/core-types";
import { type DetachedCheck, detachedCheck, packs, type RuleJson } from "@nomos/phronesis-guard";
import { journeySources } from "@nomos/phronesis-journey/sources";
import type { RuleGraph } from "@nomos/rulegraph";
import { stackPlugin } from "../plugin.js";
import { citation } from "../policy/citation.js";

/** A rule as in `rules.json`, or the name of one of the guard's packs. */
export type StackRule = (RuleJson & { readonly policy?: string }) | string;

export type RulesCheck = (
  action: AgentAction,
) => Promise<{ readonly findings: readonly Finding[]; readonly paths: readonly string[] }>;

/** These read a project's journal, and a stack keeps none. */
const NEEDS_PROJECT = journeySources.flatMap(({ predicates }) =>
  predicates.map(({ name }) => name).filter((name) => name !== "runs_toolchain"),
);

/** Loads the rules at the first check. A rule that could not do what it says is an error. */
export function rulesCheck(
  given: readonly StackRule[],
  root: string,
  policy: RuleGraph | undefined,
): RulesCheck {
  const rules = given.flatMap((rule) => (typeof rule === "string" ? packNamed(rule) : [rule]));
  const plugins = [{ ...stackPlugin(), sources: [] }];
  let loading: Promise<DetachedCheck> | undefined;
  return async (action) => {
    loading ??= detachedCheck(rules, root, { plugins, env: process.env, without: NEEDS_PROJECT });
    const { findings, paths } = await (await loading)(action);
    const cited = findings.map(({ rule, ...finding }) => {
      const id = rule.keys?.policy;
      const quote = id && policy ? ` ${citation(policy, id)}` : "";
      return { ...finding, message: finding.message + quote };
    });
    return { findings: cited, paths };
  };
}

function packNamed(name: string): readonly RuleJson[] {
  const pack = packs.find((each) => each.name === name);
  if (pack) return pack.rules;
  const names = packs.map((each) => each.name).join(", ");
  throw new NomosError("unknown_pack", `there is no pack "${name}"; the packs are ${names}`);
}
