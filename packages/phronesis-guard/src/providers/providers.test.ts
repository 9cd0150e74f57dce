import fc from "fast-check";
import { expect, it } from "vitest";
import { Agent, rule, withPacks, withRules } from "../agent.fixture.js";
import { validate } from "../index.js";
import { testProvider } from "../manage.js";

const SAYS = rule("says", [{ saw: "?what" }], { warn: "<?what>" });
const agentWith = (script, more = {}) =>
  new Agent({
    ...withRules(SAYS, { ...SAYS, id: "after", phase: "post" }),
    ".phronesis/predicates/p.rhai": script,
    ...more,
  });
const heard = ({ text }) => [...text.matchAll(/<(.*?)>/g)].map(([, what]) => what);
const emit = (what) => `emit_fact("saw", [${what}]);`;

it("shows a provider the call, before and after it", async () => {
  const script = emit(
    'event.phase + event.tool_name + event.file_rel + event.old_content + "|" + event.new_content + event.command + event.output',
  );
  const agent = agentWith(`\uFEFF// Saved on Windows.\r\n${script}\r\n`, { "a.txt": "one two" });
  expect(heard(await agent.edit("a.txt", "two", "2"))).toEqual(["preEdita.txtone two|one 2"]);
  expect(heard(await agent.ran("ls", "x"))).toEqual(["postBash|lsx"]);
});

it("runs once with the files of a patch, and then for each", async () => {
  const agent = agentWith(emit("event.files.len.to_string() + event.file_rel"));
  const command = "*** Begin Patch\n*** Add File: a\n+1\n*** Add File: b\n+2\n*** End Patch\n";
  const payload = {
    hook_event_name: "PreToolUse",
    tool_name: "apply_patch",
    tool_input: { command },
  };
  const { stdout } = await agent.hook({ host: "codex" }, payload);
  expect(heard({ text: stdout }).sort()).toEqual(["0a", "0b", "2"]);
});

it("lets a provider go through a large event line by line", async () => {
  const agent = agentWith(
    `let n = 0; for line in event.new_content.split("\\n") { if "x" in line { n += 1; } } ${emit("n.to_string()")}`,
  );
  expect(heard(await agent.create("big.txt", "some x\n".repeat(40_000)))).toEqual(["40000"]);
});

it.each(
  [
    ["let = 1", /line 1/],
    ["while true {}", /steps/],
    ["fn f() { f() } f()", /16/],
    ['eval("1")', /eval/],
    ['emit_fact("in_cycle", [])', /built in/],
    ['emit_fact("Journey_x", [])', /built in/],
    [emit("1"), /array of strings/],
    [`for n in 0..129 { ${emit('""')} }`, /128 facts/],
    [emit(Array(33).fill('""')), /32 arguments/],
    [emit(`"${"é".repeat(2049)}"`), /4 KiB/],
    [`//${"x".repeat(65_535)}`, /64 KiB/],
  ].map(([script, message]) => ({ script, message })),
)("fails closed, but for its repair, on $message", async ({ script, message }) => {
  const agent = agentWith(script);
  const { verdict, text } = await agent.bash("ls");
  expect([verdict, text]).toEqual(["block", expect.stringMatching(message)]);
  expect(text).toContain("p.rhai");
  expect((await agent.ran("ls")).verdict).toBe("warn");
  expect((await agent.create(".phronesis/predicates/p.rhai", "")).verdict).toBe("warn");
  expect((await validate(agent.project)).ok).toBe(false);
});

it("refuses a 65th provider and a bad name, and passes over hidden files", async () => {
  const named = (...names) =>
    Object.fromEntries(names.map((name) => [`.phronesis/predicates/${name}.rhai`, ""]));
  expect((await agentWith("", named(...Array(63).keys(), ".#p")).bash("ls")).verdict).toBe("pass");
  expect((await agentWith("", named(...Array(64).keys())).bash("ls")).text).toContain("at most 64");
  expect((await agentWith("", named("a b")).bash("ls")).text).toContain("name is");
});

it("hands any text of an event through as data", () => {
  fc.assert(
    fc.property(fc.string({ unit: "binary" }), (command) => {
      expect(testProvider(emit("event.command"), { command })).toEqual([
        { predicate: "saw", args: [command] },
      ]);
    }),
    { seed: 5 },
  );
});

it("has protect treat a change through MCP as it treats the file's", async () => {
  const agent = new Agent({ ...withPacks("protect"), ".phronesis/predicates/p.rhai": "" });
  const tool = async (name, input) => (await agent.call(`mcp__phronesis__${name}`, input)).verdict;
  const file = async (name) =>
    (await agent.create(`.phronesis/predicates/${name}.rhai`, "1")).verdict;
  expect([await tool("add_predicate_provider", { name: "q" }), await file("q")]).toEqual([
    "warn",
    "warn",
  ]);
  expect([
    await tool("add_predicate_provider", { name: "p", replace: true }),
    await file("p"),
  ]).toEqual(["ask", "ask"]);
  expect([
    await tool("remove_predicate_provider", { name: "p" }),
    await tool("load_rules_file", {}),
  ]).toEqual(["ask", "pass"]);
});
