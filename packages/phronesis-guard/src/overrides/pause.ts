import { readText } from "@nomos/core-types/node";
import type { Project } from "../project.js";

export const MAX_PAUSE_SECONDS = 7 * 86_400;

export function pausesPath({ folder }: Project): string {
  return `${folder}/pauses.json`;
}

/** The rules that are paused, with the end of each pause in Unix seconds. In doubt, none. */
export function pausedRules(project: Project, now: number): Map<string, number> {
  try {
    const { version, pauses } = JSON.parse(readText(pausesPath(project)) ?? "{}");
    if (version !== 1) return new Map();
    const running = (until: unknown) =>
      typeof until === "number" &&
      until > now / 1000 &&
      until <= now / 1000 + MAX_PAUSE_SECONDS + 1;
    return new Map(Object.entries<number>(pauses).filter(([, until]) => running(until)));
  } catch {
    return new Map();
  }
}
