import type { Pack } from "@nomos/phronesis-guard";

const opened = {
  v: 1,
  seq: 1,
  event: "opened",
  at: "2026-01-01T00:00:00.000Z",
  incident_id: "inc-1",
  by: "",
  kind: "destructive",
  paths: ["data"],
  summary: "",
  agent_id: "",
  timestamp: 0,
  open: ["inc-1"],
};
const files = { ".agentward/history.jsonl": `${JSON.stringify(opened)}\n` };
const any = (predicate: string, ...values: string[]) =>
  values.map((value) => ({ [predicate]: ["?command", value] }));

export const ward: Pack = {
  name: "ward",
  help: "After a destructive call, lets the agent only read and inspect until a human clears it.",
  rules: [
    {
      id: "ward-lockdown",
      priority: 110,
      when: [{ ward_refuses: "?what" }],
      then: { block: "The project is in lockdown: you can read and inspect, but ?what must wait." },
      examples: {
        fires: [
          { path: "a.ts", content: "", files },
          { tool: "mcp__db__delete_rows", files },
        ],
        passes: [{ command: "git log -3 | grep rm", files }, { command: "rm -r build" }],
      },
    },
    {
      id: "ward-protects-itself",
      priority: 110,
      // Hosts report MCP calls only when a rule names them.
      when: [{ ward_change: "?what" }, { or: [{ hook_phase: "pre" }, { mcp_tool: ["?s", "?t"] }] }],
      then: { block: "Only the user changes ?what. Tell them what you need." },
      examples: {
        fires: [
          { command: "agentward clear --id inc-1 --token me" },
          { command: "rm -r .agentward" },
        ],
        passes: [{ command: "agentward status && cat .agentward/settings.json" }],
      },
    },
    {
      id: "ward-incident-on-destruction",
      phase: "post",
      priority: 110,
      when: [
        {
          or: [
            ...any("removes_tree", "project_root", "git_dir", "home", "outside"),
            ...any("git_effect", "discard_changes", "force_push", "mirror_push"),
            ...any("database_effect", "drop", "truncate"),
          ],
        },
      ],
      then: { incident: "`?command` may have destroyed work or data." },
      examples: {
        fires: [{ command: "git reset --hard" }, { command: "psql -c 'DROP TABLE users'" }],
        passes: [{ command: "rm -rf node_modules dist" }],
      },
    },
  ],
};
