import { ACCOUNTS, GitHubFake } from "@nomos/github-fake";
import { onTestFinished } from "vitest";
import { type GitHubOptions, GitHubTransport } from "./github.js";
import { type Channel, MemoryIssue, parseIssue, parseTrustedAuthors } from "./index.js";

export const issue = parseIssue("alice/project#7");
export const authors = parseTrustedAuthors({
  human: ["alice"],
  agents: ["alice-vergil-user", "alice-vergil-audit"],
});
export const HUMAN = { login: "alice", type: "User", id: 101 };
export const AGENT = { login: "alice-vergil-user[bot]", type: "Bot" };
export const AUDITOR = { login: "alice-vergil-audit", type: "Bot" };
export const OUTSIDER = { login: "mallory", type: "User" };

export const ASK = [{ id: "1", security: false, text: "Ship?", recommendation: "Yes." }] as const;
export const ANSWER = [{ id: "1", security: false, text: "approve" }] as const;
export const DONE = [{ id: "1", security: false, text: "shipped" }] as const;
export const REQUEST = "1: Ship? Recommendation: Yes.\n\n<!-- vrg-ruling kind=request -->";
export const responseBody = (request: number, reply: number) =>
  `1: shipped\n\n<!-- vrg-ruling kind=response request=${request} reply=${reply} -->`;

/** An issue in memory, on a clock that moves only when someone sleeps. */
export function inMemory() {
  const time = { now: 1_000_000, sleeps: [] as number[] };
  const clock = () => time.now;
  const host = new MemoryIssue(issue, clock);
  const warnings: string[] = [];
  const channel = (account: typeof AGENT): Channel => ({
    issue,
    authors,
    clock,
    transport: host.transport(account),
    warn: (text) => warnings.push(text),
    sleep: async (milliseconds) => {
      time.sleeps.push(milliseconds);
      time.now += milliseconds;
    },
  });
  return { host, time, warnings, agent: channel(AGENT), human: channel(HUMAN) };
}

export async function startFake(): Promise<GitHubFake> {
  const fake = await GitHubFake.start();
  onTestFinished(() => fake.close());
  return fake;
}

/** A channel over HTTP to the fake, which does not wait between re-reads. */
export function overHttp(
  fake: GitHubFake,
  as: keyof typeof ACCOUNTS,
  options: Partial<GitHubOptions> = {},
  number = issue.number,
): Channel {
  const getToken = () => ACCOUNTS[as].token;
  const transport = new GitHubTransport({ apiUrl: fake.url, getToken, ...options });
  return { issue: { ...issue, number }, authors, transport, sleep: async () => {} };
}
