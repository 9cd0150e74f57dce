import { dirname } from "node:path";
import type { AgentAction } from "@nomos/core-types";
import { changedFiles, gitFolder, producesCommit, shellOf } from "@nomos/phronesis-facts";
import { findProject, type Project } from "../project.js";
import type { CheckOptions } from "./check.js";
import { type Call, changesOf } from "./evaluate.js";
import { takeHandoff } from "./handoff.js";

/** A call, divided among the projects that it touches. */
export function shares(action: AgentAction, options: CheckOptions): Call[] {
  const { env = {}, clock = Date.now } = options;
  const home = options.project ?? findProject(action.cwd, env);
  const found = new Map<string, Project | undefined>([[action.cwd, home]]);
  const projectOf = (folder: string) => {
    if (!found.has(folder))
      found.set(folder, options.alone ? home : (findProject(folder, env) ?? home));
    return found.get(folder);
  };
  const phase = action.phase === "post" ? "post" : "pre";
  const failed = action.changes && action.result?.status === "failed";
  const changes = failed ? [] : changesOf(action, env);
  const filesFrom = (project: Project) => {
    const kept = phase === "post" && changes.length > 0 && !options.dryRun;
    const earlier = kept ? takeHandoff(project, action, "earlier") : undefined;
    const context = { root: project.root, cwd: action.cwd, phase, earlier } as const;
    return changedFiles(changes, context).filter(
      (file) => projectOf(dirname(file.absolutePath))?.root === project.root,
    );
  };
  const touched = changedFiles(changes, { root: action.cwd, cwd: action.cwd, phase });
  const commits =
    phase === "pre" ? (shellOf(action, env)?.commands.filter(producesCommit) ?? []) : [];
  const parts = new Map<string, { project: Project; share: Call["share"] }>();
  const add = (project: Project | undefined, share: Call["share"]) => {
    if (project && !parts.has(project.root)) parts.set(project.root, { project, share });
  };
  if (action.command !== undefined || touched.length === 0) add(home, "all");
  for (const commit of commits) add(projectOf(gitFolder(commit) ?? action.cwd), "commit");
  for (const { absolutePath } of touched) {
    add(projectOf(dirname(absolutePath)), action.command === undefined ? "all" : "files");
  }
  // Evidence belongs to the project in which a command ran.
  for (const { cwd } of phase === "post" ? (shellOf(action, env)?.commands ?? []) : []) {
    const project = projectOf(cwd ?? action.cwd);
    if (project?.folder !== home?.folder) add(project, "files");
  }
  const now = clock();
  return [...parts.values()].map((part) => ({
    ...part,
    action,
    now,
    files: filesFrom(part.project),
  }));
}
