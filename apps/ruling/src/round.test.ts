import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { chmodSync } from "node:fs";
import { join } from "node:path";
import { ACCOUNTS } from "@nomos/github-fake";
import { git, runNode, scratch, writeFiles } from "@nomos/test-kit";
import { expect, test } from "vitest";
import { AGENT_CLI, deskWithFake, HUMAN_CLI, hasTerminal, ISSUE, REQUEST } from "./desk.fixture.js";

const [R, P, Q] = [5_000_000_001, 5_000_000_002, 5_000_000_003];
const RESPOND = `respond --request ${R} --reply ${P} --items done.json`;

test.skipIf(!hasTerminal)("a whole round, with a pushed draft and a terminal", async () => {
  const { fake, agent, human, cwd } = await deskWithFake();
  const where = `to request ${R} on ${ISSUE}`;
  expect(await agent("request --items ask.json")).toEqual({
    status: 0,
    stdout: `${R}\n`,
    stderr: "",
  });
  expect(await agent(`read --request ${R}`)).toEqual({
    status: 3,
    stdout: "",
    stderr: `vrg-ruling: no reply yet ${where}\n`,
  });

  const clone = () => git(cwd, "show-ref", "--head") + git(cwd, "status", "--porcelain");
  const before = clone();
  expect(await agent(`draft --request ${R} --items draft.json`)).toEqual({
    status: 0,
    stdout: `vrg-ruling-reply --issue ${ISSUE} --request ${R}\n`,
    stderr: "",
  });
  expect(clone()).toBe(before);
  const ref = `refs/vergil/ruling-draft/1/${R}`;
  expect(git(fake.repository.folder, "log", "--format=%P|%s", ref)).toBe("|vergil: ruling draft");

  for (const keys of ["yep\n", "\u0004", "\u0003"]) {
    expect(await human(`--request ${R}`, keys)).toMatchObject({
      status: 1,
      screen: expect.stringContaining("declined"),
    });
  }
  expect(fake.repository.refs()).toEqual([ref]);
  const { status, screen } = await human(`--request ${R}`, "YES\n");
  expect(status).toBe(0);
  const hash = createHash("sha256").update("1: approve\n").digest("hex");
  expect(screen).toContain("\n1: Ship? Recommendation: Yes.\n");
  expect(screen).toContain(`-----\n1: approve\n-----`);
  expect(screen).toContain(`bytes: 11\nsha256: ${hash}\nPost this reply as alice? [y/N] `);
  expect(screen).toContain(`vrg-ruling-reply: posted reply ${P} ${where}\n`);
  expect(fake.repository.refs()).toEqual([]);

  expect(await agent(`read --request ${R} --json --max-age 1h`)).toEqual({
    status: 0,
    stdout: `{"request": ${R}, "reply": ${P}, "body": "1: approve\\n"}\n`,
    stderr: `vrg-ruling: reply ${P} ${where}\n`,
  });
  expect((await agent("status")).stdout).toBe(`awaiting-response request=${R} reply=${P}\n`);
  fake.inject({ kind: "5xx-before", match: "DELETE" });
  expect(await agent(RESPOND)).toMatchObject({
    status: 1,
    stdout: `${Q}\n`,
    stderr: expect.stringMatching(/is posted.*re-run only retries the deletion/),
  });
  expect(await agent(RESPOND)).toEqual({ status: 0, stdout: `${Q}\n`, stderr: "" });
  expect(fake.issues.comments(1)).toHaveLength(3);
});

test("of two racing agents, one request stays open and the other is told of it", async () => {
  const { fake, agent } = await deskWithFake();
  const waiting: (() => void)[] = [];
  fake.onCall = (line) =>
    line.endsWith("/comments") &&
    new Promise<void>((go) => waiting.push(go) === 2 && waiting.map((release) => release()));
  const runs = await Promise.all([1, 2].map(() => agent("request --items ask.json")));
  expect(runs.map(({ status }) => status).sort()).toEqual([0, 1]);
  expect(runs.map(({ stderr }) => stderr).join("")).toContain(
    `vrg-ruling read --issue ${ISSUE} --request ${R}\n`,
  );
  expect(fake.issues.comments(1).map(({ id }) => id)).toEqual([R]);
});

test("a process killed as its post lands is settled by a re-run", async () => {
  const { fake, agent, agentEnv: env, cwd } = await deskWithFake();
  for (const [words, status, count] of [
    ["request --items ask.json", 1, 1],
    [RESPOND, 0, 3],
  ] as const) {
    const args = [AGENT_CLI, ...words.split(" "), "--issue", ISSUE];
    const child = spawn(process.execPath, args, { cwd, env });
    fake.onCall = (line) => line.endsWith("/comments") && child.kill("SIGKILL");
    expect(await once(child, "exit")).toEqual([null, "SIGKILL"]);
    expect((await agent(words)).status).toBe(status);
    expect(fake.issues.comments(1)).toHaveLength(count);
    if (count === 1) fake.issues.add(1, ACCOUNTS.human, "approve");
  }
});

test("an old reply, a failed read and an edit each print nothing on stdout", async () => {
  const { fake, agent } = await deskWithFake();
  fake.issues.add(1, ACCOUNTS.agent, REQUEST, Date.now() - 9e6);
  fake.issues.add(1, ACCOUNTS.human, "approve", Date.now() - 8e6);
  const read = async (more = "") => {
    const { status, stdout, stderr } = await agent(`read --request ${R}${more}`);
    return `${status} ${stdout}${stderr}`;
  };
  expect(await read(" --max-age 2h")).toMatch(/^1 vrg-ruling: reply \d+ is too old/);
  fake.inject({ kind: "rate-limit" });
  expect(await read()).toMatch(/^1 vrg-ruling: .*rate limit/);
  fake.issues.edit(P, "approve all");
  expect(await read()).toBe(
    `4 vrg-ruling: fatal check 'edited' on comment ${P}: the reply was edited\n`,
  );
});

test("usage, settings and items are refused in that order, before any call", async () => {
  const { fake, agent, cwd } = await deskWithFake();
  writeFiles(cwd, { "bad.json": "[SECRET]" });
  const audit = { VRG_IDENTITY_MODE: "audit" };
  for (const [words, env, status, cause] of [
    ["read --request SECRET", audit, 2, "--request must be"],
    ["read --request 1 --token=SECRET", audit, 2, "unknown option"],
    ["request --items bad.json", audit, 1, "mode"],
    ["request --items bad.json", { GH_TOKEN: "" }, 1, "no GitHub token"],
    ["request --items bad.json", {}, 1, "bad.json:1:2: not valid JSON"],
  ] as const) {
    const result = await agent(words, env);
    expect(result).toMatchObject({ status, stdout: "", stderr: expect.stringContaining(cause) });
    expect(result.stderr).toMatch(/^vrg-ruling: (?!.*SECRET).*\n$/);
  }
  expect(fake.calls).toEqual([]);
});

test("the human's tool refuses an agent and a pipe", async () => {
  const { fake, agentEnv, humanEnv } = await deskWithFake();
  const run = async (env: Record<string, string>, ...args: string[]) => {
    const { status, stdout, stderr } = await runNode(HUMAN_CLI, args, { env, input: "y\n" });
    return `${status} ${stdout}${stderr}`;
  };
  expect(await run(agentEnv, "--nonsense")).toMatch(/^1 .*humans only/);
  expect(await run(agentEnv, "--help")).toMatch(/^0 .*humans only.*\n$/);
  expect(await run(humanEnv, "--issue", ISSUE, "--request", "1")).toMatch(/^1 .*terminal/);
  expect(fake.calls).toEqual([]);
});

test.skipIf(!hasTerminal)("only the human's tool asks gh for a token", async () => {
  const { fake, agent, human } = await deskWithFake();
  const bin = scratch({ gh: `#!/bin/sh\necho ${ACCOUNTS.human.token}\n` });
  chmodSync(join(bin, "gh"), 0o755);
  const env = { GH_TOKEN: "", PATH: `${bin}:${process.env.PATH}` };
  fake.issues.add(1, ACCOUNTS.agent, REQUEST);
  expect((await agent("status", env)).stderr).toContain("no GitHub token");
  const { status, screen } = await human(`--request ${R} --response-text no`, "y\n", env);
  expect(screen).toMatch(/no final newline.*warning: items of the request with no answer: 1/s);
  expect([status, fake.issues.find(P)?.body]).toEqual([0, "no"]);
});

test("doctor names everything that is missing, and writes nothing", async () => {
  const { fake, agent, cwd } = await deskWithFake();
  const doctor = async (env: Record<string, string>, more = "") => {
    const { status, stdout } = await agent(`doctor --json${more}`, env);
    expect(stdout).not.toContain("token-of");
    const results = JSON.parse(stdout).checks.map(({ result }: { result: string }) => result);
    return `${status} ${results.join(" ")}`;
  };
  expect(await doctor({ HOME: scratch(), VRG_IDENTITY_MODE: "", GH_TOKEN: "" })).toBe(
    "1 failed failed failed skipped skipped skipped",
  );
  expect(await doctor({})).toBe("0 ok ok ok ok ok ok");
  const machine = 'agents = ["alice-machine"]\nagent_login = "alice-machine"\nagent_type = "User"';
  writeFiles(cwd, { "machine.toml": `human = ["alice"]\nhuman_id = 101\n${machine}` });
  expect(await doctor({ GH_TOKEN: ACCOUNTS.machine.token }, " --config machine.toml")).toBe(
    "0 ok ok ok ok ok ok",
  );
  fake.issues.locked.add(1);
  git(cwd, "remote", "remove", "origin");
  expect(await doctor({ GH_TOKEN: ACCOUNTS.human.token })).toBe("1 ok ok ok failed failed warning");
  expect(fake.calls.filter((call) => !/^GET|graphql/.test(call))).toEqual([]);
});
