import { CodeGraph } from "@nomos/phronesis-facts/graph";
import type { RuleFinding } from "../check/findings.js";
import type { GuardOptions } from "../options.js";
import type { Project } from "../project.js";
import { loadRulebook } from "../rules/load.js";
import { type BindingsFile, bindingOf, readBindings } from "./bindings.js";
import { symbolsOf } from "./symbols.js";

/** Turns a block into a warning if every function that its rule names is certainly gone. */
export async function withStaleRulesSoftened(
  findings: readonly RuleFinding[],
  project: Project,
  options: GuardOptions,
): Promise<readonly RuleFinding[]> {
  let file: BindingsFile | undefined;
  try {
    file = readBindings(project);
  } catch {
    // Bindings that cannot be read prove nothing, so the block stands.
  }
  const { bindings = [], generation } = file ?? {};
  const isStale = (id: string) =>
    bindings.some(({ rule, state }) => rule === id && state === "stale");
  if (!findings.some(({ ruleId }) => isStale(ruleId))) return findings;
  const graph = CodeGraph.open(project);
  if (graph.generation !== generation || graph.freshness.status !== "fresh") return findings;
  const { rules } = await loadRulebook(project, options);
  return findings.map((finding) => {
    const rule = rules.find(({ id }) => id === finding.ruleId);
    if (rule === undefined || finding.verb !== "block") return finding;
    // A name that was never the project's own, such as `eval`, is as real as ever.
    const symbols = symbolsOf(rule);
    const gone = symbols.every((symbol) => bindingOf(rule, symbol, bindings)?.state === "stale");
    const named = rule.branches.every((branch) => symbolsOf({ branches: [branch] }).length > 0);
    if (!gone || !named || symbols.length === 0) return finding;
    const why = `(This rule is stale, so it only warns: the project no longer defines ${symbols.join(" or ")}.)`;
    return { ...finding, verb: "warn", message: `${finding.message} ${why}` };
  });
}
