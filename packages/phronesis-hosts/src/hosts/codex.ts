import type { ToolResult } from "@nomos/core-types";
import { readJsonLinesFromEnd } from "@nomos/core-types/node";
import { Fields } from "../fields.js";
import type { Host } from "../host.js";
import { parsePatch } from "../patch.js";

/** How far back in the transcript a command's own record is looked for. */
const TRANSCRIPT_RECORDS = 200;

/** Codex CLI. */
export const codex: Host = {
  name: "codex",
  title: "Codex CLI",
  events: {
    PreToolUse: "pre",
    PostToolUse: "post",
    SessionStart: "session",
    SubagentStart: "subagent",
    UserPromptSubmit: "prompt",
    Stop: "stop",
  },
  tools: {
    Bash: (input) => ({ command: input.text("command") }),
    apply_patch: (input) => ({ changes: parsePatch(input.text("command")) }),
  },
  readTools: {},
  result(payload, isShell) {
    const output = payload.optionalText("tool_response") ?? "";
    if (isShell) return fromTranscript(payload) ?? { status: "unknown", output };
    return { status: /^Exit code: [1-9]/.test(output) ? "failed" : "succeeded", output };
  },
  warnsBeforeTool: true,
  settings: {
    hookFiles: [".codex/hooks.json"],
    userHookFile: ".codex/hooks.json",
    mcpFile: ".codex/config.toml",
    otherTools: [],
    usesLoginShell: true,
    matcher: (tools, mcp) =>
      mcp === undefined ? tools.join("|") : `^(${tools.join("|")}|mcp__${mcp})$`,
    handler: (moment) => ({ timeout: 30, ...(moment === "pre" && { onFailure: "block" }) }),
    nextStep:
      "trust this project, then approve each hook in /hooks. Until you do, Codex skips them without a word.",
  },
};

/** The payload has no exit code. The transcript does, in a format that Codex does not promise. */
function fromTranscript(payload: Fields): ToolResult | undefined {
  const path = payload.optionalText("transcript_path");
  const id = payload.optionalText("tool_use_id");
  if (!path || !id) return undefined;
  let read = 0;
  try {
    for (const record of readJsonLinesFromEnd(path)) {
      const item = new Fields(record).object("payload").object("item");
      const { exit_code: exitCode, type } = item.raw;
      if (type === "CommandExecution" && item.raw.id === id && typeof exitCode === "number") {
        const output =
          item.optionalText("aggregated_output") || payload.optionalText("tool_response");
        return { status: exitCode === 0 ? "succeeded" : "failed", exitCode, output: output ?? "" };
      }
      if (++read >= TRANSCRIPT_RECORDS) break;
    }
  } catch {
    // An unreadable transcript leaves the status unknown, which earns nothing by itself.
  }
  return undefined;
}
