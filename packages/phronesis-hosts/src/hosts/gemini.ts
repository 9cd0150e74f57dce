import type { ToolResult } from "@nomos/core-types";
import type { Fields } from "../fields.js";
import type { Host } from "../host.js";

/** Gemini CLI. */
export const gemini: Host = {
  name: "gemini",
  title: "Gemini CLI",
  events: {
    BeforeTool: "pre",
    AfterTool: "post",
    SessionStart: "session",
    BeforeAgent: "prompt",
    AfterAgent: "stop",
  },
  tools: {
    run_shell_command: (input) => ({
      command: input.text("command"),
      folder: input.optionalPath("dir_path"),
      shell: process.platform === "win32" ? "powershell" : "bash",
    }),
    write_file: (input, response) => ({
      changes: [{ kind: "write", content: input.text("content"), ...target(input, response) }],
    }),
    replace(input, response) {
      const [oldText, newText] = [input.text("old_string"), input.text("new_string")];
      const edits = [{ oldText, newText, all: input.flag("allow_multiple") }];
      return { changes: [{ kind: "edit", edits, ...target(input, response) }] };
    },
  },
  readTools: {
    read_file: (input) => ({
      reads: [input.optionalPath("absolute_path") ?? input.path("file_path")],
    }),
    read_many_files: ({ raw }) => ({
      reads: [raw.include, raw.paths].flat().filter((path) => typeof path === "string"),
    }),
  },
  result,
  warnsBeforeTool: false,
  ask: (reason) => ({ decision: "ask", reason, systemMessage: reason }),
  settings: {
    hookFiles: [".gemini/settings.json"],
    userHookFile: ".gemini/settings.json",
    mcpFile: ".gemini/settings.json",
    // With the braces: without them Gemini adds quotes of its own, which break on a space.
    startFolder: '"${GEMINI_PROJECT_DIR}"',
    otherTools: ["web_fetch", "google_web_search", "glob", "grep_search", "list_directory"],
    matcher: (tools, mcp) =>
      `^(${[...tools, ...(mcp === undefined ? [] : [`mcp_${mcp}`])].join("|")})$`,
    handler: () => ({ name: "phronesis", timeout: 30_000 }),
    nextStep: "trust this folder and start Gemini in it. In a subfolder it runs no project hook.",
  },
};

function target(input: Fields, response: Fields) {
  const original = response.object("returnDisplay").optionalText("originalContent");
  return { path: input.path("file_path"), original };
}

function result(payload: Fields, isShell: boolean): ToolResult {
  const response = payload.object("tool_response");
  const content = response.optionalText("llmContent") ?? "";
  const text = content.replace(/^<untrusted_context>\n?|\n?<\/untrusted_context>\s*$/g, "");
  const failed = response.raw.error !== undefined && response.raw.error !== null;
  if (!isShell || failed) return { status: failed ? "failed" : "succeeded", output: text };
  if (/^Command (?:moved to background|was|is running)/.test(text)) {
    return { status: "unfinished", output: text };
  }
  // The host's own lines come last, in this order; the output may hold the same words.
  const lines = text.split("\n");
  const take = (label: string) =>
    lines.at(-1)?.startsWith(`${label}: `) ? lines.pop()?.slice(label.length + 2) : undefined;
  take("Process Group PGID");
  const [backgrounded, signal, code] = [take("Background PIDs"), take("Signal"), take("Exit Code")];
  const output = lines.join("\n").replace(/^Output: /, "");
  const unfinished = [signal, backgrounded].some((line) => line && line !== "(none)");
  if (unfinished || payload.object("tool_input").flag("is_background")) {
    return { status: "unfinished", output };
  }
  if (code === undefined && !text.startsWith("Output: ")) return { status: "unknown", output };
  const exitCode = Number(code ?? 0);
  return { status: exitCode === 0 ? "succeeded" : "failed", exitCode, output };
}
