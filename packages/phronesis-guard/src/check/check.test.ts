import { existsSync, readdirSync, symlinkSync } from "node:fs";
import { git, scratch } from "@nomos/test-kit";
import { describe, expect, it } from "vitest";
import { Agent, rule, withRules } from "../agent.fixture.js";

const has = (text) => ({ new_content_contains: text });
const warn = (id, when, more) => rule(id, when, { warn: `${id}!` }, more);
const fires = async (when, act) =>
  (await act(new Agent(withRules(rule("r", when))))).rules.length > 0;

describe("a verdict", () => {
  const verbs = ["log", "warn", "ask", "block"].map((verb) =>
    rule(verb, [has(verb)], { [verb]: `${verb}!` }),
  );

  it("shows every message, blocks first, and keeps a log verb to the log", async () => {
    const agent = new Agent(withRules(...verbs));
    expect((await agent.bash("echo log warn ask block")).rules).toEqual(["block", "ask", "warn"]);
    expect(await agent.bash("echo log")).toMatchObject({ verdict: "pass", text: "" });
    expect(agent.log).toMatchObject([
      { event: "pre_check", exit: 0, consequences: [{ rule_id: "log" }] },
      { exit: 2, tool: "Bash", blocked_by: [{ kind: "rule", rule: "block" }, { rule: "ask" }] },
    ]);
  });

  it.each([
    ["ls", 0],
    ["warn", 1],
    ["ask", 2],
    ["block", 2],
  ])("from pre-check on %s is exit %i", async (command, exitCode) => {
    const reply = await new Agent(withRules(...verbs)).hook(
      { moment: "pre" },
      { tool_name: "Bash", tool_input: { command } },
    );
    expect(reply).toMatchObject({ exitCode, stdout: "" });
  });

  it("after the tool is at most a warning", async () => {
    const agent = new Agent(
      withRules(rule("r", [{ file_missing_pattern: "Licence" }], undefined, { phase: "post" })),
    );
    expect((await agent.wrote("a.ts", "x")).verdict).toBe("warn");
    expect((await agent.wrote("b.ts", "// Licence")).verdict).toBe("pass");
  });

  it("with no project is a pass that writes nothing", async () => {
    const agent = new Agent({});
    expect([(await agent.bash("rm -rf /")).verdict, (await agent.ran("ls")).verdict]).toEqual([
      "pass",
      "pass",
    ]);
    expect(readdirSync(agent.root)).toEqual([]);
  });

  it("reaches Gemini's model after the tool, once", async () => {
    const agent = new Agent(withRules(...verbs));
    const call = {
      tool_name: "run_shell_command",
      tool_input: { command: "warn" },
      tool_response: { llmContent: "Output: " },
    };
    const said = async (hook_event_name) =>
      (await agent.hook({ host: "gemini" }, { ...call, hook_event_name })).stdout;
    expect([await said("BeforeTool"), await said("AfterTool"), await said("AfterTool")]).toEqual([
      "",
      expect.stringContaining("warn!"),
      "",
    ]);
  });
});

describe("clauses", () => {
  it("join on one simple command", async () => {
    const when = [
      { command_subcommand: ["?c", "push"] },
      { command_flag: ["?c", "-f"] },
      { not: { command_operand: ["?c", "fork"] } },
    ];
    expect(await fires(when, (agent) => agent.bash("git push -uf origin"))).toBe(true);
    expect(await fires(when, (agent) => agent.bash("git push && rm -f x"))).toBe(false);
    expect(await fires(when, (agent) => agent.bash("git push -f fork"))).toBe(false);
  });

  it("fill whole variables into a message, and report an or by its rule once", async () => {
    const when = [{ file_path: "?f" }, { or: [has("?."), has("b")] }];
    const { text } = await new Agent(withRules(rule("r", when, { block: "?f, not ?file" }))).create(
      "x.ts",
      "a?.b",
    );
    expect(text).toBe("phronesis: Blocked by r at x.ts:1: x.ts, not ?file\n");
  });

  it.each([
    [{ file_path_matches: "src/auth/" }, "lib/src/auth/a.ts", true],
    [{ file_path_matches: "src" }, "resrc/a.ts", false],
    [{ file_path_matches: "tmp" }, "a.ts", false],
    [{ file_extension_is: "ts" }, "A.TS", true],
    [{ project_path_under: "gen" }, "src/../Gen/a.ts", true],
    [{ project_path_under: "gen" }, "src/gen/a.ts", false],
    [{ change_type: "write" }, "a", true],
    [
      {
        __script__:
          "facts_contain('new_content_contains', ['x']) && !facts_contain('file_extension_is', ['md'])",
      },
      "a.ts",
      true,
    ],
  ])("%j on %s: %s", async (clause, path, expected) =>
    expect(await fires([clause], (agent) => agent.create(path, "x"))).toBe(expected),
  );

  it("follow a link, and read the clock", async () => {
    const agent = new Agent({
      ...withRules(rule("r", [{ project_path_is: "gen/a" }, { business_hours_local: "true" }])),
      "gen/b": "",
    });
    symlinkSync("gen", `${agent.root}/link`);
    agent.now = new Date(2026, 11, 21, 16, 59).getTime();
    expect((await agent.create("link/a", "")).verdict).toBe("block");
    agent.now += 60_000;
    expect((await agent.create("link/a", "")).verdict).toBe("pass");
  });

  it("try a command regex on each simple command, and leave heredocs out of code", async () => {
    const when = [{ bash_command_code_matches: "^deploy " }];
    expect(await fires(when, (agent) => agent.bash("ls; (sudo deploy now)"))).toBe(true);
    expect(
      await fires([{ bash_command_code_matches: "deploy" }], (agent) =>
        agent.bash("cat <<E\ndeploy now\nE"),
      ),
    ).toBe(false);
    expect(await fires(when, (agent) => agent.bash("sh <<E\ndeploy now\nE"))).toBe(true);
  });

  it("judge cargo's flags only in a workspace", async () => {
    const agent = new Agent({
      ...withRules(rule("r", [{ cargo_command_lacks_workspace: "?c" }])),
      "Cargo.toml": "[package]",
    });
    expect((await agent.bash("cargo test")).verdict).toBe("pass");
    agent.write({ "Cargo.toml": "[workspace]" });
    expect((await agent.bash("cargo build -p a && cargo test")).verdict).toBe("block");
    expect((await agent.bash("cargo test --workspace")).verdict).toBe("pass");
  });
});

describe("a file", () => {
  const files = {
    ...withRules(rule("todo", [has("TODO"), { file_path_matches: "src" }])),
    "src/a.ts": "one\r\n// TODO old\r\ntwo\r\n",
  };

  it("is judged by what the call adds to it", async () => {
    const agent = new Agent(files);
    expect((await agent.edit("src/a.ts", "one\n// TODO old", "  // TODO old\nuno")).verdict).toBe(
      "pass",
    );
    expect((await agent.edit("src/a.ts", "two", "two\n// TODO new")).text).toContain("src/a.ts:4");
    expect((await agent.edit("src/a.ts", "not in the file", "TODO")).verdict).toBe("block");
  });

  it.each([
    ["echo TODO >> src/a.ts", "block"],
    ["cd src && cat > b.ts <<E\nTODO\nE", "block"],
    ["printf TODO | tee src/b.ts", "block"],
    [
      "apply_patch <<'E'\n*** Begin Patch\n*** Add File: src/b.ts\n+TODO\n*** End Patch\nE",
      "block",
    ],
    ["echo TODO > notes.txt", "pass"],
    ["echo fine >> src/a.ts; grep TODO src/a.ts", "pass"],
  ])("is judged when the shell writes it: %j", async (command, verdict) => {
    expect((await new Agent(files).bash(command)).verdict).toBe(verdict);
  });

  it("is judged apart from the others in a patch", async () => {
    const patch = (...lines) => ({
      command: ["*** Begin Patch", ...lines, "*** End Patch"].join("\n"),
    });
    const agent = new Agent(files);
    const apart = patch(
      "*** Add File: docs/a",
      "+TODO",
      "*** Update File: src/a.ts",
      "-one",
      "+uno",
    );
    expect((await agent.call("apply_patch", apart)).verdict).toBe("pass");
    const second = patch(
      "*** Add File: docs/a",
      "+x",
      "*** Update File: src/a.ts",
      "@@",
      " two",
      "+TODO more",
    );
    expect((await agent.call("apply_patch", second)).text).toContain("src/a.ts:4");
  });

  it("is not nagged about after a shell write for what it held before", async () => {
    const agent = new Agent({
      ...withRules(warn("todo", [has("TODO"), { file_path: "a" }], { phase: "post" })),
      a: "TODO x\n",
    });
    const run = async (command, a) =>
      (await agent.bash(command)) && !agent.write({ a }) && (await agent.ran(command)).verdict;
    expect(await run("sed -i 1ihead a", "head\nTODO x\n")).toBe("pass");
    expect(await run("gen > a", "head\nTODO x\nTODO more\n")).toBe("warn");
  });

  it("is judged by the project that holds it, wherever the agent started", async () => {
    const [inner, outer] = [
      new Agent(files),
      new Agent(withRules(rule("any", [{ file_path: "?f" }]))),
    ];
    for (const agent of [outer, new Agent({})]) {
      expect(
        (await agent.call("Write", { file_path: `${inner.root}/src/b.ts`, content: "TODO" })).rules,
      ).toEqual(["todo"]);
    }
    expect((await outer.bash(`echo TODO > ${inner.root}/src/b.ts`)).rules).toEqual(["todo"]);
  });

  it("in a worktree without rules is judged by the main checkout's", async () => {
    const agent = new Agent({ ...files, ".gitignore": ".phronesis" }, { repository: true });
    agent.cwd = `${scratch()}/tree`;
    git(agent.root, "worktree", "add", "-q", agent.cwd);
    expect((await agent.call("Write", { file_path: "src/b.ts", content: "TODO" })).text).toContain(
      "at src/b.ts:1",
    );
    expect(existsSync(`${agent.cwd}/.phronesis`)).toBe(false);
  });

  it("may have a Windows path", async () => {
    expect(
      (await new Agent(files).call("Write", { file_path: "src\\deep\\b.ts", content: "TODO" }))
        .verdict,
    ).toBe("block");
  });
});

describe("what cannot be checked", () => {
  const files = withRules(rule("r", [{ bash_command_matches: "(x+x+)+y" }]));

  it.each([
    "",
    "{",
    "null",
    '{"hook_event_name":"PreToolUse","tool_name":"Write","tool_input":{}}',
  ])("%j is blocked on every host", async (payload) => {
    const agent = new Agent(files);
    for (const run of [
      { host: "claude" },
      { host: "codex" },
      { host: "gemini", event: "BeforeTool" },
      { moment: "pre" },
    ]) {
      const text = run.host === "gemini" ? payload.replace("PreToolUse", "BeforeTool") : payload;
      expect(await agent.hook(run, text)).toMatchObject({
        exitCode: 2,
        stderr: expect.stringContaining("malformed"),
      });
    }
    expect(agent.log[0].blocked_by).toMatchObject([{ kind: "fail_closed", stage: "payload" }]);
  });

  it("includes a command that does not parse, but not a runaway regex", async () => {
    const agent = new Agent(files);
    expect((await agent.bash("echo 'open")).text).toMatch(/Blocked.*does not parse/);
    expect((await agent.bash("x".repeat(80))).verdict).toBe("pass");
    expect((await agent.bash(`${"x".repeat(80)} xxy`)).rules).toEqual(["r"]);
  });

  it("includes a script that fails", async () => {
    const agent = new Agent(
      withRules(warn("r", [{ __script__: "1 / facts_count('file_path', []) > 0" }])),
    );
    expect((await agent.bash("ls")).text).toMatch(/Blocked.*rule "r"/);
  });

  it("does not include a log that cannot be written", async () => {
    const agent = new Agent({ ...files, ".phronesis/log.jsonl/x": "" });
    expect(await agent.bash("ls")).toMatchObject({
      verdict: "warn",
      text: expect.stringContaining("write the log"),
    });
    expect((await agent.bash("xxy")).verdict).toBe("block");
  });
});
