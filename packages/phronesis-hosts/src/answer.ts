import type { HookEvent } from "./payload.js";

/** What a hook process does before it exits. */
export interface HookReply {
  readonly exitCode: number;
  readonly stdout: string;
  readonly stderr: string;
}

/** What the guard has to say, whatever the host. */
export interface Advice {
  /** `inform` lets the call run and gives the text, if any, to the model. */
  readonly decision: "block" | "ask" | "inform";
  readonly text: string;
}

/** Claude Code and Codex cut what a hook says at about 10,000 characters. */
const MAX_CHARACTERS = 9_500;

/** The reply that makes a host do what the advice says. An `ask` blocks where it cannot prompt. */
export function replyTo(
  { host, name }: Pick<HookEvent, "host" | "name">,
  advice: Advice,
): HookReply {
  const text =
    advice.text.length > MAX_CHARACTERS
      ? `${advice.text.slice(0, MAX_CHARACTERS)}\n(The rest is cut.)`
      : advice.text;
  const json = (answer: object) => ({ exitCode: 0, stdout: JSON.stringify(answer), stderr: "" });
  if (advice.decision === "inform") {
    if (text === "") return { exitCode: 0, stdout: "", stderr: "" };
    return json({ hookSpecificOutput: { hookEventName: name, additionalContext: text } });
  }
  const prompt = advice.decision === "ask" ? host.ask?.(text) : undefined;
  if (prompt === undefined) {
    // The one form that all three obey: exit 2, plain text on stderr, and nothing on stdout.
    return { exitCode: 2, stdout: "", stderr: `${text || "Blocked."}\n` };
  }
  const specific = prompt.hookSpecificOutput;
  return json(specific ? { hookSpecificOutput: { hookEventName: name, ...specific } } : prompt);
}
