import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { fileURLToPath } from "node:url";

export interface ChildFake {
  readonly url: string;
  readonly gitUrl: string;
  close(): Promise<void>;
}

/** Starts the fake in its own process, for a test that blocks this one while it waits. */
export async function spawnGitHubFake(): Promise<ChildFake> {
  const child = spawn(process.execPath, ["--import", "tsx", "main.ts"], {
    cwd: fileURLToPath(new URL(".", import.meta.url)),
    stdio: ["ignore", "pipe", "inherit", "ipc"],
  });
  const exited = once(child, "exit");
  const close = async () => {
    child.kill();
    await exited;
  };
  for await (const line of createInterface(child.stdout as Readable)) {
    return { ...JSON.parse(line), close };
  }
  throw new Error("The GitHub fake ended before it listened");
}
