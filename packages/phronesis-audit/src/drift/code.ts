import { CodeGraph } from "@nomos/phronesis-facts/graph";
import type { GuardOptions, Project } from "@nomos/phronesis-guard";
import { readBindings, updateGraph } from "@nomos/phronesis-guard/manage";
import type { Finding } from "./report.js";

/** The rules that name a function which has moved, or is gone. */
export async function codeDrift(
  project: Project,
  options: GuardOptions,
): Promise<Finding[] | undefined> {
  const known = readBindings(project);
  if (!known && CodeGraph.open(project).freshness.status === "missing") return undefined;
  await updateGraph(project, options);
  return (readBindings(project)?.bindings ?? [])
    .filter(({ state }) => state !== "bound")
    .map(({ rule, state, symbol, bound_to, relocated, stale_at }) => ({
      subject: rule,
      verdict: state,
      open: true,
      evidence: { rules: [rule], symbol, bound_to, relocated, stale_at },
    }));
}
