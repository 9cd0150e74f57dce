import { spawn, spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { ACCOUNTS, GitHubFake, TRUSTED_AUTHORS_TOML } from "@nomos/github-fake";
import { git, isolatedEnv, runNode, scratch, scratchRepository } from "@nomos/test-kit";
import { onTestFinished } from "vitest";

export const AGENT_CLI = fileURLToPath(new URL("../dist/vrg-ruling.js", import.meta.url));
export const HUMAN_CLI = fileURLToPath(new URL("../dist/vrg-ruling-reply.js", import.meta.url));
export const ISSUE = "alice/project#1";
export const REQUEST = "1: Ship? Recommendation: Yes.\n\n<!-- vrg-ruling kind=request -->";

export const hasTerminal = /util-linux/.test(String(spawnSync("script", ["--version"]).stdout));
if (!hasTerminal) process.stderr.write("Skipping tests that need util-linux's `script`\n");

type Env = Record<string, string>;

/** A home, a clone with the three items files, and both tools pointed at one API root. */
export function desk(apiUrl: string, tokens: { agent: string; human: string }, shared: Env = {}) {
  const HOME = scratch({ ".config/vergil/trusted-authors.toml": TRUSTED_AUTHORS_TOML });
  const cwd = scratchRepository({
    "ask.json": [{ id: "1", security: false, text: "Ship?", recommendation: "Yes." }],
    "draft.json": [{ id: "1", security: false, text: "approve" }],
    "done.json": [{ id: "1", security: false, text: "shipped" }],
  });
  const base = { ...isolatedEnv(HOME), VRG_GITHUB_API_URL: apiUrl, ...shared };
  const agentEnv = { ...base, VRG_IDENTITY_MODE: "user", GH_TOKEN: tokens.agent };
  const humanEnv = { ...base, GH_TOKEN: tokens.human };
  const agent = (words: string, env: Env = {}) =>
    runNode(AGENT_CLI, [...words.split(" "), "--issue", ISSUE], {
      cwd,
      env: { ...agentEnv, ...env },
    });

  /** Runs the human's tool on a pseudo-terminal, and types `keys` once the prompt is there. */
  function human(words: string, keys: string, env: Env = {}) {
    const command = `exec "${process.execPath}" "${HUMAN_CLI}" --issue '${ISSUE}' ${words}`;
    const child = spawn("script", ["-qec", command, "/dev/null"], {
      cwd: HOME,
      env: { ...humanEnv, ...env },
    });
    let screen = "";
    child.stdout.setEncoding("utf8").on("data", (text: string) => {
      screen += text.replaceAll("\r", "");
      if (screen.endsWith("[y/N] ")) child.stdin.write(keys);
    });
    return new Promise<{ status: number | null; screen: string }>((resolve) => {
      child.on("close", (status) => resolve({ status, screen }));
    });
  }
  return { cwd, HOME, agent, human, agentEnv, humanEnv };
}

export async function deskWithFake() {
  const fake = await GitHubFake.start();
  onTestFinished(() => fake.close());
  const place = desk(fake.url, { agent: ACCOUNTS.agent.token, human: ACCOUNTS.human.token });
  git(place.cwd, "remote", "add", "origin", fake.gitUrl);
  return { fake, ...place };
}
