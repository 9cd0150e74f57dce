// Runs before anything is installed, so it is plain JavaScript on Node's own modules.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const bin = join(root, "node_modules", ".bin");

/**
 * Runs a program in the root. Its output goes to stderr, which leaves stdout to the CLI's results.
 *
 * @param {string} program
 * @param {string[]} args
 * @param {{ quiet?: boolean }} [options] `quiet` shows the output only on failure.
 */
function succeeds(program, args, { quiet = false } = {}) {
  const { status, stdout, stderr } = spawnSync(program, args, {
    cwd: root,
    stdio: quiet ? ["ignore", "pipe", "pipe"] : ["ignore", 2, 2],
    maxBuffer: 1 << 28,
    env: {
      ...process.env,
      PATH: `${bin}${delimiter}${process.env.PATH}`,
      TURBO_TELEMETRY_DISABLED: "1",
    },
  });
  if (quiet && status !== 0) process.stderr.write(`${stdout ?? ""}${stderr ?? ""}`);
  return status === 0;
}

/**
 * Installs the workspace, or the part of it that `filters` select.
 *
 * @param {string[]} filters
 * @param {{ quiet?: boolean }} [options]
 */
export function install(filters, options) {
  const args = ["install", "--frozen-lockfile", ...filters.map((filter) => `--filter=${filter}`)];
  if (succeeds(join(bin, "pnpm"), args, options)) return;
  // Either nothing is installed yet, or pnpm must replace node_modules and so cannot run from it.
  const prefix = mkdtempSync(join(tmpdir(), "nomos-pnpm-"));
  const fetched = ["--prefix", prefix, "-y", packageManager];
  const installed = succeeds("npx", [...fetched, ...args, "--config.confirmModulesPurge=false"]);
  rmSync(prefix, { recursive: true, force: true });
  if (!installed) fail("Installing the dependencies failed; the cause is above.");
}

/**
 * Builds the workspace, or the packages that `args` select.
 *
 * @param {string[]} args
 * @param {{ quiet?: boolean }} [options]
 */
export function build(args, options) {
  const turbo = ["run", "build", "--output-logs=errors-only", "--concurrency=100%", ...args];
  if (!succeeds(join(bin, "turbo"), turbo, options)) fail("The build failed; the cause is above.");
}

/** @param {string} message */
function fail(message) {
  console.error(message);
  process.exit(2);
}
