import type { AgentAction, ToolResult } from "@nomos/core-types";
import type { Fields } from "./fields.js";

export type HostName = "claude" | "codex" | "gemini";

/** The moments at which a host calls the guard. */
export type Moment = "pre" | "post" | "stop" | "session" | "subagent" | "prompt";

/** What one kind of tool call means, read from its input and, afterwards, its response. */
export type ToolReader = (
  input: Fields,
  response: Fields,
) => Pick<AgentAction, "command" | "shell" | "changes" | "reads"> & { readonly folder?: string };

/** Everything that differs between the hosts. */
export interface Host {
  readonly name: HostName;
  readonly title: string;
  /** The host's events by name. */
  readonly events: Readonly<Record<string, Moment>>;
  /** The tools that run commands or change files. */
  readonly tools: Readonly<Record<string, ToolReader>>;
  /** The tools that only read files. */
  readonly readTools: Readonly<Record<string, ToolReader>>;
  result(payload: Fields, isShell: boolean): ToolResult;
  /** Whether the model sees context that is given before a tool runs. */
  readonly warnsBeforeTool: boolean;
  /** The answer that hands the decision to the user; absent where the host has no such prompt. */
  readonly ask?: (reason: string) => { readonly hookSpecificOutput?: object } & object;
  readonly settings: HostSettings;
}

export interface HostSettings {
  /** The project's files that hold hooks, from its root. The last one is meant to be committed. */
  readonly hookFiles: readonly string[];
  /** The user's own file of hooks, from the home folder. */
  readonly userHookFile: string;
  /** The project's file that lists MCP servers. */
  readonly mcpFile: string;
  /** A shell word for the folder in which the host was started, if hooks may run in another. */
  readonly startFolder?: string;
  /** Tools that neither run commands nor touch files, which a rule may still name. */
  readonly otherTools: readonly string[];
  /** The host gives commands to the user's own shell, which may not be a POSIX one. */
  readonly usesLoginShell?: boolean;
  /** Selects tools by name and, if asked, every MCP tool or those whose name fits a regex. */
  matcher(tools: readonly string[], mcp: string | undefined): string;
  /** The keys of a handler besides its command. */
  handler(moment: Moment): object;
  /** What the user still has to do after the hooks are written. */
  readonly nextStep: string;
}
