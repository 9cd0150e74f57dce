import { resolve } from "node:path";
import { type AgentAction, messageOf, type ToolResult } from "@nomos/core-types";
import { Fields, isObject, malformed } from "./fields.js";
import type { Host, HostName, Moment, ToolReader } from "./host.js";
import { hosts } from "./hosts/table.js";

/** One call of a hook, with the host's own spelling taken out. */
export interface HookEvent {
  readonly host: Host;
  /** The event's name as the host gives it. */
  readonly name: string;
  /** Undefined for an event that the guard has no use for. */
  readonly moment: Moment | undefined;
  readonly session: string | undefined;
  readonly cwd: string;
  /** Reads the call, for `pre`, `post` and `stop`. Throws if the payload does not describe one. */
  action(): AgentAction;
}

export interface PayloadContext {
  /** Worked out from the payload if absent. */
  readonly host?: HostName | undefined;
  /** The event, in case the payload does not name it. */
  readonly event?: string | undefined;
  /** Overrules the payload's event. */
  readonly moment?: Moment | undefined;
  /** The hook's own working folder, in case the payload names none. */
  readonly cwd: string;
}

/** Reads what a host wrote to a hook's standard input. Throws if that is no hook payload. */
export function readPayload(text: string, context: PayloadContext): HookEvent {
  const payload = new Fields(parsed(text));
  const host = hosts[context.host ?? detectHost(payload)];
  const name = payload.optionalText("hook_event_name") ?? eventNamed(host, context.event);
  if (name === undefined && context.moment === undefined) {
    throw malformed("hook_event_name is missing");
  }
  const moment = context.moment ?? entry(host.events, name ?? "");
  const session = payload.optionalText("session_id") || undefined;
  const cwd = resolve(context.cwd, payload.optionalPath("cwd") ?? ".");
  const action = () => {
    if (moment !== "stop") return toolCall(host, payload, moment === "post" ? "post" : "pre", cwd);
    const lastMessage =
      payload.optionalText("last_assistant_message") ?? payload.optionalText("prompt_response");
    const sentBack = payload.flag("stop_hook_active");
    return { phase: moment, session, cwd, tool: "", input: {}, lastMessage, sentBack };
  };
  return { host, name: name ?? "", moment, session, cwd, action };
}

/** The host's own name for an event given as an argument: `PreToolUse` or `pre-tool-use`. */
export function eventNamed(host: Host, argument: string | undefined): string | undefined {
  const wanted = argument?.replace(/[-_]/g, "").toLowerCase();
  return Object.keys(host.events).find((name) => name.toLowerCase() === wanted) ?? argument;
}

function parsed(text: string): unknown {
  if (text.trim() === "") throw malformed("standard input is empty");
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    // The engine's message may quote the payload.
    const position = /position \d+/.exec(messageOf(error))?.[0];
    throw malformed(`it is not valid JSON${position ? ` (at ${position})` : ""}`);
  }
  if (!isObject(value)) throw malformed("it is not a JSON object");
  return value;
}

function detectHost({ raw }: Fields): HostName {
  const tool = String(raw.tool_name);
  if (/^(?:Before|After)/.test(String(raw.hook_event_name)) || entry(hosts.gemini.tools, tool)) {
    return "gemini";
  }
  const codex = "turn_id" in raw || tool === "apply_patch" || typeof raw.tool_response === "string";
  return codex ? "codex" : "claude";
}

function toolCall(host: Host, payload: Fields, phase: "pre" | "post", cwd: string): AgentAction {
  const tool = payload.text("tool_name");
  if (tool === "") throw malformed("tool_name is empty");
  const input = payload.object("tool_input");
  const { folder, ...meaning } =
    readerOf(host, tool)?.(input, payload.object("tool_response")) ?? {};
  let result: ToolResult | undefined;
  return {
    phase,
    session: payload.optionalText("session_id") || undefined,
    callId: payload.optionalText("tool_use_id") || undefined,
    cwd: resolve(cwd, folder ?? "."),
    tool,
    input: input.raw,
    mcp: mcpTarget(payload, tool),
    ...meaning,
    // On demand, since it may mean reading a transcript.
    get result() {
      if (phase === "post") result ??= host.result(payload, this.command !== undefined);
      return result;
    },
  };
}

/** A tool of another host is understood too: a hook wired to the wrong host must not go blind. */
function readerOf(host: Host, tool: string): ToolReader | undefined {
  for (const { tools, readTools } of [host, ...Object.values(hosts)]) {
    const reader = entry(tools, tool) ?? entry(readTools, tool);
    if (reader) return reader;
  }
  return undefined;
}

function mcpTarget(payload: Fields, name: string): AgentAction["mcp"] {
  if (!name.startsWith("mcp_")) return undefined;
  const context = payload.object("mcp_context");
  const [, server, tool] = /^mcp__(.+?)__(.+)$/.exec(name) ?? /^mcp_([^_]+)_(.+)$/.exec(name) ?? [];
  return {
    server: context.optionalText("server_name") ?? server ?? "",
    tool: context.optionalText("tool_name") ?? tool ?? "",
  };
}

function entry<T>(table: Readonly<Record<string, T>>, key: string): T | undefined {
  return Object.hasOwn(table, key) ? table[key] : undefined;
}
