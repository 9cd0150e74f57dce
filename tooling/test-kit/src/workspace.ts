import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** The root of this checkout. */
export const workspaceRoot = fileURLToPath(new URL("../../..", import.meta.url));

/**
 * The path of outside test data, which is kept beside the checkout in `shared/data`. Where it is
 * absent this says so and returns undefined, for use with `describe.skipIf`.
 */
export function sharedData(relativePath: string): string | undefined {
  const path = join(workspaceRoot, "..", "shared", "data", relativePath);
  if (existsSync(path)) return path;
  process.stderr.write(
    `Skipping tests that need the outside data ../shared/data/${relativePath}\n`,
  );
  return undefined;
}
