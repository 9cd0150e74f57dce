import { existsSync, readdirSync } from "node:fs";
import type { Project } from "../project.js";

export function providersFolder({ folder }: Project): string {
  return `${folder}/predicates`;
}

/** The paths of a project's providers, in name order. Editors leave hidden files, which are none. */
export function providerFiles(project: Project): string[] {
  const folder = providersFolder(project);
  if (!existsSync(folder)) return [];
  return readdirSync(folder)
    .filter((name) => /^[^.].*\.rhai$/i.test(name))
    .sort()
    .map((name) => `${folder}/${name}`);
}
