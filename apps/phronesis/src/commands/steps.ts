import { resolve } from "node:path";
import { print, printJson } from "@nomos/cli-kit";
import type { FileStep } from "@nomos/phronesis-guard/setup";

/** The program's entry, seen from the CLI's own build. */
export const cliPath = resolve(__dirname, "../phronesis.cjs");

/** Prints what a set-up command did to each file. */
export function printSteps(
  steps: readonly FileStep[],
  { json, dryRun }: { readonly json?: boolean; readonly dryRun?: boolean },
): void {
  if (json) printJson({ steps });
  else if (steps.length === 0) print("Nothing to change.");
  else for (const { action, path } of steps) print(`${dryRun ? "would be " : ""}${action} ${path}`);
}
