import fc from "fast-check";
import { expect, it } from "vitest";
import { hosts } from "../index.js";
import { unwireHooks, unwireServer, wiredHooks, wireHooks, wireServer } from "../settings.js";

const wiring = { command: "phronesis claude-hook", reads: false, endOfTurn: false };
const wire = (text, more) => wireHooks(text, "s.json", hosts.claude, { ...wiring, ...more });
const group = (command) => ({ matcher: "Bash", hooks: [{ type: "command", command }] });

it("wires once, and unwires to the same bytes, however the file is laid out", () => {
  const settings = fc.record(
    {
      model: fc.string(),
      hooks: fc.constant({ PreToolUse: [group("lint")], Stop: [group("say")] }),
      other: fc.jsonValue({ maxDepth: 2 }),
    },
    { requiredKeys: ["model"] },
  );
  const layout = [
    fc.constantFrom(0, 2, 4, "\t"),
    fc.constantFrom("\n", "\r\n"),
    fc.constantFrom("", "\uFEFF"),
  ];
  fc.assert(
    fc.property(settings, ...layout, (value, indent, newline, mark) => {
      const text = mark + JSON.stringify(value, null, indent).replaceAll("\n", newline);
      const wired = wire(text);
      expect(wiredHooks(wired, "s.json").map((hook) => hook.event)).toContain("PostToolUseFailure");
      expect(wire(wired)).toBe(wired);
      expect(unwireHooks(wired, "s.json")).toBe(text);
    }),
  );
});

it("replaces an entry of phr-mcp, and keeps its neighbour", () => {
  const shared = {
    matcher: "Bash",
    hooks: [...group("phr-mcp pre-check").hooks, ...group("lint").hooks],
  };
  const { hooks } = JSON.parse(wire(JSON.stringify({ hooks: { PreToolUse: [shared] } })));
  expect(hooks.PreToolUse.flatMap((each) => each.hooks.map((hook) => hook.command))).toEqual([
    "lint",
    wiring.command,
  ]);
  expect(hooks.PreToolUse[1].hooks[0].onFailure).toBe("block");
});

it("selects further tools only when asked", () => {
  const matcher = (more) => wiredHooks(wire("", more), "s.json")[0].matcher;
  expect(matcher({})).not.toMatch(/Read|mcp|WebFetch/);
  const wide = new RegExp(matcher({ reads: true, mcp: ".*", tools: ["webfetch"] }));
  expect(["Read", "mcp__a__b", "WebFetch", "WebSearch"].map((tool) => wide.test(tool))).toEqual([
    true,
    true,
    true,
    false,
  ]);
});

it("refuses settings that it cannot read, and names the line", () => {
  expect(() => wire('{\n"a": }')).toThrow(/s.json:2: not valid JSON/);
  expect(() => wire('{"hooks": []}')).toThrow(/hooks is not an object/);
});

it.each([
  ["c.toml", 'model = "x"\n\n[mcp_servers.notes]\ncommand = "notes"\n'],
  ["c.toml", 'model = "x"'],
  ["s.json", '{\n  // mine\n  "mcpServers": { "notes": {} }\n}\n'],
])("adds its server to %s and takes it out again", (file, text) => {
  const server = { command: "node", args: ["serve"] };
  const wired = wireServer(text, file, server);
  expect(wired).toContain("phronesis");
  expect(wireServer(wired, file, server)).toBe(wired);
  expect(unwireServer(wired, file)).toBe(text);
});
