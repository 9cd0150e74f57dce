import { inspect } from "node:util";
import { ACCOUNTS, type Fault, json, spawnGitHubFake } from "@nomos/github-fake";
import { validate } from "@octokit/graphql-schema";
import { expect, onTestFinished, test } from "vitest";
import { postRequest, readReply } from "../index.js";
import { ASK, issue, overHttp, REQUEST, startFake } from "../round.fixture.js";
import { GitHubTransport, VIEWER_QUERY } from "./github-transport.js";
import { THREAD_QUERY } from "./graphql-reader.js";

test("the queries are valid in GitHub's published schema", () => {
  expect([...validate(THREAD_QUERY), ...validate(VIEWER_QUERY)]).toEqual([]);
  expect(validate(THREAD_QUERY.replace("lastEditedAt", "lastEdited"))).toHaveLength(1);
});

test.each([
  ["graphql", 10],
  ["rest", 11],
] as const)("%s reads 1,000 comments in %i requests, and skips none", async (reader, requests) => {
  const fake = await startFake();
  const add = (as: keyof typeof ACCOUNTS, body: string) =>
    fake.issues.add(7, ACCOUNTS[as], body).id;
  const noise = Array.from({ length: 99 }, () => add("outsider", "approve"));
  const request = add("agent", REQUEST);
  const reply = add("human", "no");
  for (let count = 101; count < 1000; count++) add("outsider", "approve");
  // With numbered pages, this moves the reply to the first page once that has been read.
  fake.onCall = () => fake.calls.length === 2 && fake.issues.delete(noise[0] as number);
  const ruling = await readReply(overHttp(fake, "agent", { reader }), request);
  expect(ruling).toMatchObject({ reply, body: "no" });
  expect(fake.calls).toHaveLength(requests);
});

test("an edit in the first second, and a deletion behind 100 others, are seen", async () => {
  const fake = await startFake();
  const channel = overHttp(fake, "agent");
  const { id } = await postRequest(channel, ASK);
  const reply = fake.issues.add(7, ACCOUNTS.human, "no").id;
  fake.issues.edit(reply, "approve");
  await expect(readReply(channel, id)).rejects.toThrow(`'edited' on comment ${reply}`);
  for (let count = 0; count < 100; count++) fake.issues.delete(fake.issues.add(7, null, "x").id);
  fake.issues.delete(reply);
  await expect(readReply(channel, id)).rejects.toThrow(`'deleted' on comment ${id}`);
});

const end = { hasNextPage: false, endCursor: null };
const node = {
  fullDatabaseId: "1",
  body: "SECRET",
  createdAt: "2026-01-01T00:00:00Z",
  lastEditedAt: null,
  author: null,
};
const page = (nodes: unknown[], pageInfo: object = end, errors?: object[]) => {
  const found = { comments: { nodes, pageInfo }, timelineItems: { nodes: [], pageInfo: end } };
  return json(200, { data: { repository: { issue: found } }, errors });
};
const spent = { "x-ratelimit-remaining": "0", "x-ratelimit-reset": "1090" };

test.each<[Fault["kind"], string]>([
  ["cut-off", "incomplete"],
  ["moved", "has moved"],
  ["lost-before", "no answer"],
  ["rate-limit", "retry in 1 s"],
  [json(403, { message: "SECRET" }, spent), "retry in 90 s"],
  [json(429, { message: "SECRET" }), "retry in 60 s"],
  [json(200, { errors: [{ type: "RATE_LIMITED", message: "SECRET" }] }, spent), "retry in 90 s"],
  [json(500, { message: `SECRET ${ACCOUNTS.agent.token}` }), "HTTP 500"],
  [json(404, { message: "SECRET" }), "VRG_GITHUB_READER=rest"],
  [json(409, { message: "SECRET" }), "HTTP 409"],
  [json(200, { data: { repository: { issue: null } } }), "misshapen"],
  [page([node], end, [{ message: "SECRET" }]), "with an error"],
  [page([null]), "misshapen"],
  [page([node, node]), "misshapen"],
  [page([{ ...node, lastEditedAt: undefined }]), "misshapen"],
  [page([{ ...node, fullDatabaseId: "9007199254740993" }]), "misshapen"],
  [page([node], { hasNextPage: true, endCursor: null }), "misshapen"],
])("bad answer %# is an error that quotes nothing", async (kind, cause) => {
  const fake = await startFake();
  fake.inject({ kind });
  const { transport } = overHttp(fake, "agent", { clock: () => 1_000_000 });
  const shown = inspect(await transport.list(issue).catch((error) => error), { depth: 9 });
  expect(shown).toContain(cause);
  expect(shown).not.toMatch(/SECRET|token-of/);
  expect(fake.calls).toEqual(["POST /graphql"]);
});

test("silence ends at the time limit, and a redirected post is not followed", async () => {
  const fake = await startFake();
  fake.inject({ kind: "moved", match: "/comments" });
  await expect(overHttp(fake, "agent").transport.post(issue, "x")).rejects.toThrow("HTTP 301");
  expect(fake.calls).toHaveLength(1);
  fake.inject({ kind: "silent-before" });
  const { transport } = overHttp(fake, "agent", { timeoutMs: 50 });
  await expect(transport.list(issue)).rejects.toThrow("timed out");
});

const SHA = "a".repeat(40);
const REF = "refs/vergil/ruling-draft/7/1";
// The hash that git gives the bytes "no\n".
const entry = {
  path: "reply.md",
  mode: "100644",
  type: "blob",
  sha: "7ecb56eb3fa3fa6f19dd48bca9f971950b119ede",
};
const DRAFT = {
  "/git/ref/": { ref: REF, object: { type: "commit", sha: SHA } },
  "/git/commits/": { tree: { sha: SHA } },
  "/git/trees/": { truncated: false, tree: [entry] },
  "/git/blobs/": { encoding: "base64", content: "bm\n8K\n" },
};

test.each<[object, RegExp]>([
  [{}, /^no\n$/],
  [{ ref: `${REF}0` }, /another ref/],
  [{ object: { type: "tag", sha: SHA } }, /not point to a commit/],
  [{ truncated: true }, /exactly one/],
  [{ tree: [entry, entry] }, /exactly one/],
  [{ tree: [{ ...entry, mode: "120000" }] }, /exactly one/],
  [{ tree: [{ ...entry, path: "other.md" }] }, /exactly one/],
  [{ content: "bm8K!" }, /not base64/],
  [{ content: btoa("approve\n") }, /does not match its hash/],
  [
    { tree: [{ ...entry, sha: "ce542efaa5124a0437f0c4db329d7ec4b7ba70a7" }], content: "/w==" },
    /UTF-8/,
  ],
])("a draft with %j gives %s", async (change, outcome) => {
  const fake = await startFake();
  for (const [match, answer] of Object.entries(DRAFT)) {
    fake.inject({
      match,
      kind: json(200, { ...answer, ...(match.includes("commits") ? {} : change) }),
    });
  }
  const draft = overHttp(fake, "human").transport.readDraft(issue, 1);
  expect(await draft.catch((error) => error.message)).toMatch(outcome);
});

test("only a missing draft counts as deleted", async () => {
  const fake = await startFake();
  const { transport } = overHttp(fake, "agent");
  expect(await transport.readDraft(issue, 1)).toBeUndefined();
  await transport.deleteDraft(issue, 1);
  fake.inject({ kind: json(422, { message: "Protected" }) });
  await expect(transport.deleteDraft(issue, 1)).rejects.toThrow("HTTP 422");
});

test("the token is asked for the issue's owner, on an Enterprise root in another process", async () => {
  const fake = await spawnGitHubFake();
  onTestFinished(fake.close);
  const getToken = (owner: string) => (owner === "alice" ? ACCOUNTS.agent.token : "");
  const transport = new GitHubTransport({ apiUrl: `${fake.url}/api/v3/`, getToken });
  expect(await transport.viewer(issue)).toEqual({ login: "alice-vergil-user[bot]", type: "Bot" });
  expect(await (await fetch(`${fake.url}/_fake/calls`)).json()).toEqual([
    "GET /user",
    "POST /graphql",
  ]);
});
