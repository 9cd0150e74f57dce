import { createInterface } from "node:readline";
import { Writable } from "node:stream";

/** One line from stdin. On a terminal it is asked for, and not shown as it is typed. */
export async function readSecret(prompt: string): Promise<string> {
  const terminal = process.stdin.isTTY === true;
  const output = new Writable({ write: (_chunk, _encoding, done) => done() });
  const lines = createInterface({ input: process.stdin, output, terminal });
  if (terminal) process.stderr.write(prompt);
  const secret = await new Promise<string>((resolve) => {
    lines.once("line", resolve).once("close", () => resolve(""));
  });
  lines.close();
  if (terminal) process.stderr.write("\n");
  return secret;
}
