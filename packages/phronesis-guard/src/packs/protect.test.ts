import { symlinkSync } from "node:fs";
import { expect, it } from "vitest";
import { Agent, rule, withPacks } from "../agent.fixture.js";

const own = rule("own", [{ new_content_contains: "forbidden" }]);
const hooks = {
  hooks: { PreToolUse: [{ hooks: [{ type: "command", command: "phronesis claude-hook" }] }] },
};
const guarded = () =>
  new Agent({ ...withPacks("protect,confidence", own), ".claude/settings.json": hooks });

it.each([
  ["echo {} >> .phronesis/log.jsonl", "block"],
  ["cd .phronesis && rm -r journey", "block"],
  ["touch .phronesis/observe.json", "block"],
  ["mv .phronesis /tmp/x", "block"],
  ["echo > .phronesis/hook.cjs", "block"],
  ["rm .claude/settings.json", "block"],
  ["chmod -R 000 .phronesis", "block"],
  ["cd .phronesis && chmod a-r hook.cjs", "block"],
  ["chmod +x run.sh && chmod 600 .phronesis/durable.md", "pass"],
  ["phronesis allow-once", "block"],
  ["npx -y @nomos/phronesis-cli pause own --for 1h", "block"],
  ["node .phronesis/hook.cjs deinit", "block"],
  ["sh -c 'pnpm phronesis init --force'", "block"],
  ["cd src && phronesis init --packs none", "ask"],
  ["rm .phronesis/rules.json", "ask"],
  ["rm .phronesis/confidence.json", "ask"],
  ["sed -i s/block/log/ .phronesis/rules.json", "ask"],
  ["git checkout HEAD~3 -- .phronesis/rules.json", "ask"],
  ["mkdir -p src/.phronesis && echo '[]' > src/.phronesis/rules.json", "ask"],
  ["cat .phronesis/rules.json; phronesis init; phronesis resume; phronesis pause --help", "pass"],
  ["echo note >> .phronesis/durable.md", "pass"],
  ["git commit --dry-run -m 'run phronesis allow-once'", "pass"],
])("%s: %s", async (command, verdict) =>
  expect((await guarded().bash(command)).verdict).toBe(verdict),
);

it("asks before a rule is removed, switched off or changed, and lets one be added", async () => {
  const agent = guarded();
  const { rules } = JSON.parse(agent.read(".phronesis/rules.json"));
  const others = rules.slice(0, -1);
  const write = async (...list) =>
    (await agent.create(".phronesis/rules.json", JSON.stringify({ rules: list }))).verdict;
  expect(await write(...others)).toBe("ask");
  expect(await write(...others, { ...own, phase: "none" })).toBe("ask");
  expect(await write(...others, { ...own, then: { warn: "own!" } })).toBe("ask");
  expect(await write(...rules, { broken: true })).toBe("ask");
  expect(await write(rule("more", [{ file_path: "x" }]), ...rules)).toBe("warn");
});

it("asks before any change to rules that are meant for a later version", async () => {
  const agent = guarded();
  const { rules } = JSON.parse(agent.read(".phronesis/rules.json"));
  agent.options.version = "1.0.0";
  agent.write({ ".phronesis/rules.json": { min_version: "2", rules: [...rules, { later: 1 }] } });
  expect((await agent.create(".phronesis/rules.json", "[]")).verdict).toBe("ask");
});

it("sees the same changes through MCP", async () => {
  const agent = guarded();
  const verdict = async (tool, input) =>
    (await agent.call(`mcp__phronesis__${tool}`, input)).verdict;
  expect(await verdict("remove_rule", { rule_id: "own" })).toBe("ask");
  expect(await verdict("add_rule", { ...own, then: { log: "x" } })).toBe("ask");
  expect(await verdict("add_rule", { ...own, id: "more" })).toBe("warn");
  expect(await verdict("get_rule", { rule_id: "own" })).toBe("pass");
});

it("lets a host's settings change as long as the guard stays in them", async () => {
  const agent = guarded();
  const write = async (value) =>
    (await agent.create(".claude/settings.json", JSON.stringify(value))).verdict;
  expect(await write({ ...hooks, model: "other" })).toBe("warn");
  expect(await write({ ...hooks, disableAllHooks: true })).toBe("block");
  expect(await write({})).toBe("block");
});

it("sees through a link", async () => {
  const agent = guarded();
  symlinkSync(".phronesis", `${agent.root}/innocent`);
  expect((await agent.create("innocent/outcomes/current", "x")).verdict).toBe("block");
});

it("asks before a rule is narrowed, or a least version is set", async () => {
  const agent = guarded();
  const { rules } = JSON.parse(agent.read(".phronesis/rules.json"));
  const narrowed = [...rules.slice(0, -1), { ...own, when: [...own.when, { file_path: "never" }] }];
  for (const file of [{ rules: narrowed }, { rules, min_version: "99" }]) {
    expect((await agent.create(".phronesis/rules.json", JSON.stringify(file))).verdict).toBe("ask");
  }
});
