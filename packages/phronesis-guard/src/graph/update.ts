import { renameSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { writeAtomic } from "@nomos/core-types/node";
import { CodeGraph } from "@nomos/phronesis-facts/graph";
import type { GuardOptions } from "../options.js";
import type { Project } from "../project.js";
import { loadRulebook } from "../rules/load.js";
import type { Rule } from "../rules/read-rule.js";
import { RulesError } from "../rules/rule.js";
import { type BindingsFile, bindingsPath, readBindings, reconcile } from "./bindings.js";

export interface UpdateOptions extends GuardOptions {
  /** Parse every file, changed or not. */
  readonly rebuild?: boolean | undefined;
  /** Stop parsing after this long, and leave the graph stale. */
  readonly budgetMs?: number | undefined;
}

/** Brings a project's code graph up to date with its files, and the bindings with both. */
export async function updateGraph(
  project: Project,
  options: UpdateOptions = {},
): Promise<CodeGraph> {
  const graph = await CodeGraph.open(project).update(options);
  await rebind(project, graph, options);
  return graph;
}

/** Reconciles the bindings with the rules on disk. Part of a graph would make functions look gone. */
export async function rebind(
  project: Project,
  graph: CodeGraph,
  options: GuardOptions,
): Promise<void> {
  if (graph.freshness.status !== "fresh") return;
  let rules: readonly Rule[];
  try {
    ({ rules } = await loadRulebook(project, options));
  } catch (error) {
    // The bindings wait until the rules are repaired, which every check demands.
    if (error instanceof RulesError) return;
    throw error;
  }
  const path = bindingsPath(project);
  let before: BindingsFile | undefined;
  try {
    before = readBindings(project);
  } catch {
    renameSync(path, `${path}.bak`);
  }
  const now = Math.floor((options.clock ?? Date.now)() / 1000);
  const bindings = reconcile(before?.bindings ?? [], rules, graph, now);
  const after = { version: 1, generation: graph.generation, bindings };
  if (!isDeepStrictEqual(before, after)) writeAtomic(path, `${JSON.stringify(after, null, 2)}\n`);
}
