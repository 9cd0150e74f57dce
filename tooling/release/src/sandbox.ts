import { spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";

export type Env = Readonly<Record<string, string | undefined>>;

export interface Place {
  readonly cwd: string;
  readonly env: Env;
}

export interface RunOptions {
  readonly input?: string;
  /** The exit code to expect. */
  readonly status?: number;
}

const TIMEOUT_MS = 10 * 60_000;
const made: string[] = [];
process.on("exit", () => {
  for (const folder of made) rmSync(folder, { recursive: true, force: true });
});

/** An empty folder outside the checkout, which lasts as long as this process. */
export function temporaryFolder(): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "nomos-check-")));
  made.push(folder);
  return folder;
}

/** A new user's empty project under `parent`: a home of their own, and none of our variables. */
export function sandbox(parent = temporaryFolder(), commands?: string): Place {
  const [cwd, home] = [join(parent, "project"), join(parent, "home")];
  for (const folder of [cwd, home]) mkdirSync(folder);
  // `npm run` puts the workspace's own programs on the PATH.
  const path = (process.env.PATH ?? "").split(delimiter).filter((p) => !p.includes("node_modules"));
  const env = {
    PATH: [commands ?? join(cwd, "node_modules/.bin"), ...path].join(delimiter),
    HOME: home,
    TMPDIR: parent,
    GIT_CONFIG_NOSYSTEM: "1",
    GIT_AUTHOR_NAME: "test",
    GIT_AUTHOR_EMAIL: "test@example.invalid",
    GIT_COMMITTER_NAME: "test",
    GIT_COMMITTER_EMAIL: "test@example.invalid",
  };
  return { cwd, env };
}

/** Runs a program, and rejects with all that it printed unless it exits as expected. */
export function run(
  { cwd, env }: Place,
  [program = "", ...args]: readonly string[],
  { input = "", status: expected = 0 }: RunOptions = {},
): Promise<{ stdout: string; stderr: string }> {
  const child = spawn(program, args, { cwd, env, timeout: TIMEOUT_MS });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  // A program may exit without reading its input.
  child.stdin.on("error", () => {}).end(input);
  return new Promise((resolve, reject) => {
    child.on("error", reject).on("close", (status, signal) => {
      if (status === expected) return resolve(output);
      const summary = `${program} ended with ${status ?? signal}, not ${expected}`;
      reject(new Error(`${summary}\n${output.stdout}${output.stderr}`));
    });
  });
}
