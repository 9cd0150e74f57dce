import { availableParallelism } from "node:os";
import pLimit from "p-limit";

/** It throws or rejects to fail, and may return a remark. */
export type Check = readonly [name: string, run: () => unknown];

/** Runs checks side by side, with a line for each. Any failure makes the exit code 1. */
export async function runChecks(checks: readonly Check[]): Promise<void> {
  if (checks.length === 0) throw new Error("nothing matches, so nothing was checked");
  await pLimit(availableParallelism() + 1).map(checks, async ([name, run]) => {
    try {
      const remark = await run();
      console.log(`ok    ${name}${typeof remark === "string" && remark ? `: ${remark}` : ""}`);
    } catch (error) {
      process.exitCode = 1;
      const cause = error instanceof Error ? error.message : String(error);
      console.log(`FAIL  ${name}\n${cause.trimEnd().replace(/^/gm, "      ")}`);
    }
  });
}

/** Fails a check with all of its problems at once. */
export function expectNone(problems: readonly string[]): void {
  if (problems.length > 0) throw new Error(problems.join("\n"));
}
