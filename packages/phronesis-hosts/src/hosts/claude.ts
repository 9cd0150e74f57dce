import type { FileChange, TextEdit, ToolResult } from "@nomos/core-types";
import { readText } from "@nomos/core-types/node";
import type { Fields } from "../fields.js";
import type { Host } from "../host.js";

const MAX_PERSISTED_BYTES = 32 * 1024 * 1024;

/** Claude Code. */
export const claude: Host = {
  name: "claude",
  title: "Claude Code",
  events: {
    PreToolUse: "pre",
    PostToolUse: "post",
    PostToolUseFailure: "post",
    SessionStart: "session",
    SubagentStart: "subagent",
    UserPromptSubmit: "prompt",
    Stop: "stop",
  },
  tools: {
    Bash: (input) => ({ command: input.text("command") }),
    PowerShell: (input) => ({ command: input.text("command"), shell: "powershell" }),
    Edit: (input, response) => edited(input, response, [edit(input)]),
    MultiEdit: (input, response) => edited(input, response, input.list("edits").map(edit)),
    Write: (input, response) => ({
      changes: [{ kind: "write", content: input.text("content"), ...target(input, response) }],
    }),
    NotebookEdit: (input, response) => ({ changes: [cell(input, response)] }),
  },
  readTools: {
    Read: (input) => ({ reads: [input.path("file_path")] }),
    Grep: (input) => ({ reads: [input.optionalPath("path") ?? []].flat() }),
  },
  result,
  warnsBeforeTool: true,
  ask: (reason) => ({
    hookSpecificOutput: { permissionDecision: "ask", permissionDecisionReason: reason },
  }),
  settings: {
    // The same hook in both files runs once. The shared copy reaches clones and new worktrees.
    hookFiles: [".claude/settings.local.json", ".claude/settings.json"],
    userHookFile: ".claude/settings.json",
    mcpFile: ".mcp.json",
    startFolder: '"${CLAUDE_PROJECT_DIR:-.}"',
    otherTools: ["WebFetch", "WebSearch", "Glob", "Agent", "Task", "Skill"],
    matcher: (tools, mcp) =>
      mcp === undefined ? tools.join("|") : `^(${tools.join("|")}|mcp__${mcp})$`,
    handler: (moment) => ({ timeout: 30, ...(moment === "pre" && { onFailure: "block" }) }),
    nextStep: "start a new session, and trust this folder if it asks.",
  },
};

function target(input: Fields, response: Fields) {
  return { path: input.path("file_path"), original: response.optionalText("originalFile") };
}

function edit(input: Fields): TextEdit {
  const [oldText, newText] = [input.text("old_string"), input.text("new_string")];
  return { oldText, newText, all: input.flag("replace_all") };
}

function edited(input: Fields, response: Fields, edits: TextEdit[]): { changes: FileChange[] } {
  return { changes: [{ kind: "edit", edits, ...target(input, response) }] };
}

function cell(input: Fields, response: Fields): FileChange {
  const mode = input.optionalText("edit_mode");
  return {
    kind: "cell",
    path: input.path("notebook_path"),
    content: mode === "delete" ? "" : input.text("new_source"),
    cellId: mode === "insert" ? undefined : input.optionalText("cell_id"),
    language: input.optionalText("cell_type") === "markdown" ? "md" : "py",
    original: response.optionalText("original_file"),
  };
}

function result(payload: Fields, isShell: boolean): ToolResult {
  if (payload.optionalText("hook_event_name") === "PostToolUseFailure") {
    const output = payload.optionalText("error") ?? "";
    if (payload.flag("is_interrupt")) return { status: "unfinished", output };
    const code = /^Exit code (\d+)/.exec(output)?.[1];
    return { status: "failed", exitCode: code === undefined ? undefined : Number(code), output };
  }
  const response = payload.object("tool_response");
  const inline = [response.optionalText("stdout"), response.optionalText("stderr")];
  const output = persisted(response) ?? inline.filter(Boolean).join("\n");
  if (!isShell) return { status: response.optionalText("error") ? "failed" : "succeeded", output };
  const backgrounded =
    response.raw.backgroundTaskId || payload.object("tool_input").flag("run_in_background");
  if (backgrounded || response.flag("interrupted")) return { status: "unfinished", output };
  if (inline.every((stream) => stream === undefined)) return { status: "unknown", output };
  const { exit_code: stated = 0 } = response.raw;
  return { status: stated === 0 ? "succeeded" : "failed", exitCode: Number(stated), output };
}

/** Long output is cut in the payload, and a test run's summary comes last. */
function persisted(response: Fields): string | undefined {
  const path = response.optionalText("persistedOutputPath");
  try {
    return path ? readText(path, MAX_PERSISTED_BYTES) : undefined;
  } catch {
    return undefined;
  }
}
