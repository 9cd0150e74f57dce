import { fstatSync } from "node:fs";
import { type HookRun, MAX_PAYLOAD_BYTES, runHook } from "@nomos/phronesis-guard/hook";
import { guardOptions } from "./options.js";
import { readInput, writeAll } from "./stdio.js";

const COMMANDS: Readonly<Record<string, Pick<HookRun, "host" | "moment">>> = {
  "claude-hook": { host: "claude" },
  "codex-hook": { host: "codex" },
  "gemini-hook": { host: "gemini" },
  "pre-check": { moment: "pre" },
  "post-check": { moment: "post" },
  "session-context": { moment: "session" },
  "interaction-context": { moment: "prompt" },
  "turn-context": { moment: "prompt" },
};

/** Answers one hook call on standard output and error. `kind` names the code that it took. */
export async function hook(
  [command = "", ...args]: readonly string[],
  buildId: string,
): Promise<{ readonly exitCode: number; readonly kind: string }> {
  let payload: string | undefined;
  const read = () => {
    // Typed at a terminal, a context command has no payload to wait for.
    const typed = command.endsWith("-context") && fstatSync(0).isCharacterDevice();
    payload = typed ? "" : readInput(MAX_PAYLOAD_BYTES);
    return payload;
  };
  const event = args.find((arg) => !arg.startsWith("-"));
  const { exitCode, stdout, stderr } = await runHook(
    { ...COMMANDS[command], event, user: args.includes("--user"), cwd: process.cwd(), read },
    { ...guardOptions, buildId },
  );
  writeAll(1, stdout);
  writeAll(2, stderr);
  const shape = ['"command"', '"tool_response"', '"old_string"', " && ", "git "];
  const marks = shape.map((mark) => Number(payload?.includes(mark) === true));
  return { exitCode, kind: `${command.slice(0, 3)}${marks.join("")}${exitCode}` };
}
