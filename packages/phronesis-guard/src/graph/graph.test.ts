import { existsSync, readFileSync, rmSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { Agent, rule, withPacks, withRules } from "../agent.fixture.js";
import { testRules } from "../index.js";
import { readBindings, updateGraph } from "../manage.js";

const CYCLE = [
  { edited_file: "?f" },
  { declares_module: ["?f", "?m"] },
  { in_cycle: ["?m", "?c"] },
];
const CODE = { "a.ts": "export const a = 1;\n", "b.ts": 'import "./a";\n' };

describe("graph rules", () => {
  it("passes the structural pack's examples", async () => {
    const { totals } = await testRules(new Agent(withPacks("structural")).project);
    expect(totals).toEqual({ passed: 6, misses: 0, false_alarms: 0, errors: 0 });
  });

  it("blocks the edit that would close a cycle, and lets the one that opens it through", async () => {
    const agent = new Agent({ ...withRules(rule("no-cycle", CYCLE)), ...CODE });
    const { verdict, text } = await agent.edit("a.ts", "1;\n", '1;\nimport "./b";\n');
    expect(verdict).toBe("block");
    expect(text).toContain("at a.ts:2: no-cycle! (a.ts → b.ts → a.ts)");
    await agent.wrote("a.ts", 'import "./b";\n');
    expect((await agent.edit("b.ts", ";", "; // note")).verdict).toBe("block");
    expect((await agent.create("b.ts", "")).verdict).toBe("pass");
  });

  it("only warns, and says why, until a call has brought a stale graph up to date", async () => {
    const agent = new Agent({ ...withRules(rule("no-cycle", CYCLE)), ...CODE });
    await updateGraph(agent.project);
    agent.write({ "c.ts": "" });
    expect(await agent.create("a.ts", 'import "./b";')).toMatchObject({
      verdict: "warn",
      text: expect.stringContaining("graph is stale: c.ts changed"),
    });
    await agent.ran("git pull");
    expect((await agent.create("a.ts", 'import "./b";')).verdict).toBe("block");
  });

  it("gives a session each standing warning once", async () => {
    const agent = new Agent({ ...withPacks("structural"), "a.ts": "function f(x) { x!; }\n" });
    expect((await agent.edit("a.ts", "x!;", "x!; 1;")).verdict).toBe("warn");
    expect((await agent.edit("a.ts", "x!;", "x!; 2;")).verdict).toBe("pass");
    expect((await agent.edit("a.ts", "}", "}\nfunction g(y) { y!; }")).text).toMatch(
      /^[^\n]*a.ts:2: \S*::g uses[^\n]*$/,
    );
    agent.session = "two";
    expect((await agent.edit("a.ts", "x!;", "x!; 2;")).verdict).toBe("warn");
  });

  it("shows scripts and negated clauses the whole graph", async () => {
    const module = [{ edited_file: "?f" }, { declares_module: ["?f", "?m"] }];
    const agent = new Agent({
      ...withRules(
        rule("used", [...module, { __script__: "facts_contain('imports', ['*', ?m])" }]),
        rule("unused", [...module, { not: { imports: ["?other", "?m"] } }]),
      ),
      ...CODE,
    });
    expect((await agent.edit("a.ts", "1", "2")).rules).toEqual(["used"]);
    expect((await agent.edit("b.ts", ";", "")).rules).toEqual(["unused"]);
  });

  it("builds no graph for a project whose rules need none", async () => {
    const agent = new Agent({
      ...withRules(rule("eval", [{ new_content_contains: "eval(" }])),
      ...CODE,
    });
    await agent.wrote("a.ts", "");
    expect((await agent.create("a.ts", "eval(1)")).verdict).toBe("block");
    expect(existsSync(`${agent.project.folder}/graph.index`)).toBe(false);
  });
});

describe("bindings", () => {
  const banned = (text, more = {}) =>
    rule("old", [{ new_content_contains: text }], undefined, more);
  const bound = async (...rules) => {
    const agent = new Agent({ ...withRules(...rules), "a.py": "def old_api(): pass\n" });
    await updateGraph(agent.project);
    return agent;
  };
  const states = (agent) => readBindings(agent.project).bindings.map(({ state }) => state);
  const use = async (agent, text = "old_api()") => (await agent.create("z.py", text)).verdict;

  it("follows a function as it moves, goes and comes back", async () => {
    const agent = await bound(banned("old_api("));
    expect(states(agent)).toEqual(["bound"]);
    rmSync(`${agent.root}/a.py`);
    await agent.wrote("b.py", "def old_api(): pass\n");
    expect([states(agent), await use(agent)]).toEqual([["moved"], "block"]);
    await agent.wrote("b.py", "");
    expect([states(agent), await use(agent)]).toEqual([["stale"], "warn"]);
    agent.write({ "a.py": "def old_api(): pass\n" });
    expect(await use(agent)).toBe("block");
    await updateGraph(agent.project);
    expect(states(agent)).toEqual(["bound"]);
  });

  it.each([[".old_api("], ["old_api"], ["other("], ["old_api(", { binds: false }]])(
    "does not bind %s %o",
    async (text, more) => {
      expect(states(await bound(banned(text, more)))).toEqual([]);
    },
  );

  it("keeps blocking if the rule is edited, names more, or the bindings cannot be trusted", async () => {
    const either = [{ or: ["old_api(", "eval("].map((text) => ({ new_content_contains: text })) }];
    const wide = await bound(rule("old", either));
    await wide.wrote("a.py", "");
    expect(await use(wide, "eval(x)")).toBe("block");
    const agent = await bound(banned("old_api("));
    await agent.wrote("a.py", "");
    const file = readBindings(agent.project);
    for (const damaged of [{ ...file, generation: 99 }, "{"]) {
      agent.write({ ".phronesis/bindings.json": damaged });
      expect(await use(agent)).toBe("block");
    }
    agent.write({ ".phronesis/bindings.json": file, ...withRules(banned("old_api()")) });
    expect(await use(agent)).toBe("block");
    await updateGraph(agent.project);
    expect(states(agent)).toEqual([]);
  });

  it("takes over a version 1 file with the original's hashes", async () => {
    const stored = readFileSync(new URL("../../fixtures/v1/bindings.json", import.meta.url));
    const agent = new Agent({
      ...withRules(banned("old_api(")),
      ".phronesis/bindings.json": stored,
    });
    await updateGraph(agent.project);
    expect(readBindings(agent.project).bindings).toMatchObject([
      { state: "stale", bound_at: 1700000000 },
    ]);
  });
});
