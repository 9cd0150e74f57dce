import { existsSync } from "node:fs";
import type { Project } from "../project.js";

/** Whether a project only logs what it would have blocked. */
export function isObserving({ folder }: Project): boolean {
  return existsSync(`${folder}/observe.json`);
}
