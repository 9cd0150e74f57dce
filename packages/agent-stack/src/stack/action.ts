import { resolve } from "node:path";
import { isHighRiskAction } from "@nomos/agentward";
import { type AgentAction, type FileChange, NomosError } from "@nomos/core-types";

/** A tool call that an agent wants to make. */
export interface StackAction {
  readonly tool: string;
  readonly input?: unknown;
  /** The Bash command that it runs. `input.command` unless given. */
  readonly command?: string | undefined;
  /** What it does to files. Unless given, `input.path` is written if there is `input.content`. */
  readonly changes?: readonly FileChange[] | undefined;
  /** The stack's `root` unless given. */
  readonly cwd?: string | undefined;
  /** For the log-probability gate: the model's OpenAI or Gemini response, or else `logprobs`. */
  readonly response?: unknown;
  readonly logprobs?: readonly number[] | undefined;
  /** For the beliefs gate: atoms that must follow from what is believed. */
  readonly requires?: readonly string[] | undefined;
}

const WRITING_TOOL = /write|edit|save|append|create|update|patch|replace|rename|move/i;

/** The action as rules and the ward see it. Throws if it is no action. */
export function agentAction(action: StackAction, root: string): AgentAction {
  const { tool, input: given, cwd = "." } = Object(action) as StackAction;
  if (typeof tool !== "string" || tool.trim() === "") {
    throw new NomosError("invalid_action", "an action needs the name of its tool, as `tool`");
  }
  const input: Record<string, unknown> = typeof given === "object" && given ? { ...given } : {};
  const command = action.command ?? input.command;
  if (command !== undefined && typeof command !== "string") {
    const message = "an action's command must be a string; give the command line as `command`";
    throw new NomosError("invalid_action", message);
  }
  const call = { phase: "pre", tool, input, cwd: resolve(root, cwd) } as const;
  if (command !== undefined) return { ...call, command };
  const path = input.path ?? input.file_path ?? input.filePath;
  if (action.changes || typeof path !== "string") return { ...call, changes: action.changes };
  const { content } = input;
  if (typeof content === "string") return { ...call, changes: [{ kind: "write", path, content }] };
  const writes = WRITING_TOOL.test(tool) || isHighRiskAction(tool);
  return writes ? { ...call, changes: [{ kind: "opaque", path }] } : { ...call, reads: [path] };
}
