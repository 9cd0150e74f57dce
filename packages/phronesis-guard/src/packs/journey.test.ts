import { expect, it } from "vitest";
import { Agent, rule, withRules } from "../agent.fixture.js";
import { explainJourney } from "../index.js";

const script = (text) => ({ __script__: text });
const warn = (id, ...when) => rule(id, when, { warn: id });
const churn = script("facts_count('journey_occurrence',['auth','s']) >= 3");
const journey = {
  taggers: [
    { tag: "auth", when: [{ file_path_matches: "src/auth" }] },
    {
      tag: "sql",
      when: [{ or: [{ new_content_contains: "SELECT" }, { file_extension_is: "sql" }] }],
    },
    { tag: "tests", when: [{ bash_command_matches: "npm test" }] },
    { tag: "build", when: [{ runs_toolchain: "?id" }] },
    { tag: "secret", when: [{ reads_secret: "?path" }] },
    { tag: "network", when: [{ command_program: ["?c", "curl"] }] },
    { tag: "network", when: [{ mcp_tool: ["web", "?tool"] }] },
  ],
  modules: [
    { name: "auth", paths: ["src/auth/**"] },
    { name: "top", paths: ["src/*"] },
  ],
};
const agentWith = (...rules) =>
  new Agent({ ...withRules(...rules), ".phronesis/journey.json": journey });
const speaking = async (agent) => (await agent.bash("ls")).rules;

it("warns of churn in one session, and of churn without tests", async () => {
  const untested = script("facts_count('journey_occurrence',['tests','s']) == 0");
  const agent = agentWith(
    warn("auth-churn-session", churn),
    warn("auth-churn-without-tests", churn, untested),
  );
  for (const name of "abc") {
    expect(await speaking(agent)).toEqual([]);
    await agent.wrote(`src/auth/${name}.ts`);
  }
  expect(await speaking(agent)).toEqual(["auth-churn-session", "auth-churn-without-tests"]);
  await agent.ran("npm test");
  expect(await speaking(agent)).toEqual(["auth-churn-session"]);
  const { rule: progress, facts } = await explainJourney(agent.project, {
    rule: "auth-churn-without-tests",
  });
  expect(progress.stopped_by).toContain("tests");
  expect(facts).toContainEqual({ predicate: "journey_occurrence", args: ["auth", "s"], count: 3 });
  agent.session = "two";
  expect(await speaking(agent)).toEqual([]);
});

it("sees SQL in the last five calls only", async () => {
  const agent = agentWith(warn("sql-recent-call-window", { journey_seen: ["sql", "5c"] }));
  await agent.wrote("db.ts", "SELECT 1");
  for (let calls = 1; calls <= 6; calls++) {
    expect(await speaking(agent)).toHaveLength(calls <= 5 ? 1 : 0);
    await agent.ran("ls");
  }
});

it("notices a stale build, and holds its tongue for the cooldown", async () => {
  const stale = script("facts_count('journey_since_ge',['build','8']) >= 1");
  const agent = agentWith({ ...warn("build-staleness", stale), cooldown: 2 });
  const said = [];
  for (let calls = 0; calls < 12; calls++) {
    said.push((await speaking(agent)).length);
    await agent.ran("ls");
  }
  expect(said.join("")).toBe("000000001001");
  await agent.ran("cargo build");
  for (const _ of "abc") expect(await speaking(agent)).toEqual([]);
});

it("sees a secret read, and then the network used", async () => {
  const agent = agentWith(warn("leak", { journey_sequence: ["secret", "network", "s"] }));
  const done = { hook_event_name: "PostToolUse", tool_response: {} };
  await agent.ran("curl localhost");
  await agent.call("Read", { file_path: ".env" }, done);
  expect(await speaking(agent)).toEqual([]);
  await agent.call("mcp__web__fetch", {}, done);
  expect(await speaking(agent)).toEqual(["leak"]);
});

it("records calls that ran, with their module and without their content", async () => {
  const agent = agentWith();
  await agent.bash("ls");
  await agent.wrote("src/auth/a.ts", "private words");
  await agent.ran("echo private words", "", 3);
  const { records } = await explainJourney(agent.project);
  expect(records).toMatchObject([
    {
      v: 1,
      seq: 1,
      sid: "one",
      tool: "Write",
      path: "src/auth/a.ts",
      ext: "ts",
      module: "auth",
      tags: ["auth"],
    },
    { seq: 2, tool: "Bash", path: "", command_exit: 3 },
  ]);
  expect(agent.read(".phronesis/journey/events.jsonl")).not.toContain("private");
});

it.each([
  [{ journey_seen: ["auht", "s"] }, /rule "r".*selector "auht"/],
  [script("!facts_contain('journey_seen',['module:none','s'])"), /selector "module:none"/],
  [{ journey_seen: ["auth", "5x"] }, /window "5x"/],
  [{ journey_distinct: ["size", "s", "?n"] }, /field "size"/],
  [{ journey_since_ge: ["auth", "many"] }, /whole number/],
])("refuses to load %j", async (clause, cause) => {
  expect(await agentWith(warn("r", clause)).bash("ls")).toMatchObject({
    verdict: "block",
    text: expect.stringMatching(cause),
  });
});
