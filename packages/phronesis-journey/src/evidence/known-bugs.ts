import { existsSync } from "node:fs";
import { messageOf } from "@nomos/core-types";
import type { Bug } from "./bugs.js";

/** The open bugs, loading their reader only if there is a file. A broken file earns no signal. */
export async function knownBugs(folder: string): Promise<{ bugs: Bug[]; problem?: string }> {
  if (!existsSync(`${folder}/bugs.json`)) return { bugs: [] };
  try {
    return { bugs: (await import("./bugs.js")).openBugs(folder) };
  } catch (error) {
    return { bugs: [], problem: messageOf(error) };
  }
}
