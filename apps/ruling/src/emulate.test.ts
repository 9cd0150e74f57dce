import { createSign, generateKeyPairSync, type KeyObject } from "node:crypto";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { createEmulator } from "emulate";
import { expect, onTestFinished, test, vi } from "vitest";
import { desk, hasTerminal } from "./desk.fixture.js";

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

function appJwt(key: KeyObject): string {
  const now = Math.floor(Date.now() / 1000);
  const signed = [
    { alg: "RS256", typ: "JWT" },
    { iss: "7", iat: now - 60, exp: now + 540 },
  ]
    .map((part) => Buffer.from(JSON.stringify(part)).toString("base64url"))
    .join(".");
  return `${signed}.${createSign("RSA-SHA256").update(signed).sign(key, "base64url")}`;
}

test.skipIf(!hasTerminal)("a round against the independent emulator", async () => {
  // It stamps a new comment twice, to the millisecond, and a tick in between would read as an edit.
  vi.setSystemTime(Date.now());
  onTestFinished(() => void vi.useRealTimers());
  const { privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
  const port = await freePort();
  const baseUrl = `http://127.0.0.1:${port}`;
  const app = {
    app_id: 7,
    slug: "alice-vergil-user",
    name: "agent",
    private_key: privateKey.export({ type: "pkcs8", format: "pem" }),
    permissions: { issues: "write", contents: "write" },
    installations: [{ installation_id: 9, account: "alice" }],
  };
  const github = {
    users: [{ login: "alice" }, { login: "carol" }],
    repos: [{ owner: "alice", name: "project" }],
    apps: [app],
  };
  const seed = { tokens: { human: { login: "alice" }, outsider: { login: "carol" } }, github };
  const emulator = await createEmulator({
    service: "github",
    port,
    hostname: "127.0.0.1",
    baseUrl,
    seed,
  });
  onTestFinished(() => emulator.close());
  const post = async (token: string, path: string, body: object = {}) => {
    const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
    const answer = await fetch(baseUrl + path, {
      method: "POST",
      headers,
      body: JSON.stringify(body),
    });
    expect(answer.status, path).toBe(201);
    return answer.json();
  };
  const { token } = await post(appJwt(privateKey), "/app/installations/9/access_tokens");
  const repo = "/repos/alice/project";
  await post("human", `${repo}/issues`, { title: "Ship?" });
  const { agent, human } = desk(
    baseUrl,
    { agent: token, human: "human" },
    { VRG_GITHUB_READER: "rest" },
  );

  const asked = await agent("request --items ask.json");
  expect(asked).toMatchObject({ status: 0, stderr: "" });
  const request = asked.stdout.trim();
  await post("outsider", `${repo}/issues/1/comments`, { body: "1: refuse" });

  // The emulator takes no `git push`, so the draft is built through its API.
  const blob = await post(token, `${repo}/git/blobs`, {
    content: "1: approve\n",
    encoding: "utf-8",
  });
  const entry = { path: "reply.md", mode: "100644", type: "blob", sha: blob.sha };
  const tree = await post(token, `${repo}/git/trees`, { tree: [entry] });
  const message = "vergil: ruling draft";
  const { sha } = await post(token, `${repo}/git/commits`, {
    message,
    tree: tree.sha,
    parents: [],
  });
  await post(token, `${repo}/git/refs`, { ref: `refs/vergil/ruling-draft/1/${request}`, sha });

  expect(await human(`--request ${request}`, "y\n")).toMatchObject({ status: 0 });
  const { reply, body } = JSON.parse((await agent(`read --request ${request} --json`)).stdout);
  expect(body).toBe("1: approve\n");
  const closed = await agent(`respond --request ${request} --reply ${reply} --items done.json`);
  expect(closed).toMatchObject({ status: 0, stderr: "" });
  expect((await agent("status --json")).stdout).toBe('{"state":"idle"}\n');
});
