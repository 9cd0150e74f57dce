import { spawn } from "node:child_process";
import { isolatedEnv, scratch } from "./scratch.js";

export interface RunOptions {
  readonly cwd?: string;
  readonly input?: string | Uint8Array;
  /** Added to an {@link isolatedEnv} with a scratch home. */
  readonly env?: Readonly<Record<string, string>>;
}

export interface RunResult {
  readonly status: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

/** Runs a program to its end without blocking this process, which may be serving it. */
export function run(
  program: string,
  args: readonly string[],
  { cwd, input = "", env }: RunOptions = {},
): Promise<RunResult> {
  const home = env?.HOME ?? scratch();
  const child = spawn(program, args, { cwd: cwd ?? home, env: { ...isolatedEnv(home), ...env } });
  let stdout = "";
  let stderr = "";
  child.stdout.setEncoding("utf8").on("data", (text) => {
    stdout += text;
  });
  child.stderr.setEncoding("utf8").on("data", (text) => {
    stderr += text;
  });
  // A program may exit without reading its input.
  child.stdin.on("error", () => {}).end(input);
  return new Promise((resolve, reject) => {
    child.on("error", reject).on("close", (status) => resolve({ status, stdout, stderr }));
  });
}

/** Runs a script, such as a built CLI, under this Node. */
export function runNode(
  script: string,
  args: readonly string[],
  options?: RunOptions,
): Promise<RunResult> {
  return run(process.execPath, [script, ...args], options);
}
