import fc from "fast-check";
import { expect, test } from "vitest";
import {
  type Channel,
  postReply,
  postRequest,
  postResponse,
  pushDraft,
  RequestOpenError,
  readReply,
  statusOf,
  type Transport,
  TransportError,
} from "../index.js";
import {
  AGENT,
  ANSWER,
  ASK,
  authors,
  DONE,
  HUMAN,
  inMemory,
  issue,
  OUTSIDER,
  REQUEST,
  responseBody,
} from "../round.fixture.js";

const ROUND = { request: 1, reply: 2 };
const down = () => Promise.reject(new TransportError("down", { transient: true }));

function altered(channel: Channel, changes: Partial<Transport>): Channel {
  return { ...channel, transport: { ...channel.transport, ...changes } };
}

function asked() {
  const world = inMemory();
  world.host.comment(AGENT, REQUEST);
  return world;
}

test("a whole round, in which only the first response is the caller's own", async () => {
  const { host, agent, human, warnings } = inMemory();
  expect(await postRequest(agent, ASK)).toEqual({ id: 1, own: true, recovered: false });
  await expect(postRequest(agent, ASK)).rejects.toMatchObject({ code: "request_open", request: 1 });
  expect(await readReply(agent, 1)).toBeUndefined();
  await expect(postResponse(agent, ROUND, DONE)).rejects.toThrow("'deleted' on comment 2");
  await pushDraft(agent, 1, ANSWER, host);
  expect(await postReply(human, 1, { confirm: async () => true })).toBe(2);
  await expect(pushDraft(agent, 1, ANSWER, host)).rejects.toThrow("already answered");
  expect(await readReply(agent, 1)).toMatchObject({ body: "1: approve\n", response: undefined });
  expect(await postResponse(agent, ROUND, DONE)).toEqual({ id: 3, own: true, recovered: false });
  expect(await postResponse(agent, ROUND, DONE)).toEqual({ id: 3, own: false, recovered: false });
  expect((await readReply(agent, 1))?.response).toBe(3);
  expect(warnings).toEqual([]);
});

test("a reply is refused once it is older than the maximum age", async () => {
  const { host, agent, time } = asked();
  host.comment(HUMAN, "approve");
  time.now += 60_000;
  expect((await readReply(agent, 1, { maxAgeSeconds: 60 }))?.body).toBe("approve");
  await expect(readReply(agent, 1, { maxAgeSeconds: 59 })).rejects.toThrow("too old");
  await expect(readReply(agent, 1, { maxAgeSeconds: Number.NaN })).rejects.toThrow("number");
});

test("waiting polls every 15 s and reads once more at the deadline", async () => {
  const { agent, time } = asked();
  expect(await readReply(agent, 1, { waitSeconds: 40 })).toBeUndefined();
  expect(time.sleeps).toEqual([15_000, 15_000, 10_000]);
});

test("waiting rides out errors and obeys a rate limit", async () => {
  const { host, agent, time } = asked();
  host.comment(HUMAN, "approve");
  const faults = [down, () => Promise.reject(new TransportError("x", { retryAfterSeconds: 70 }))];
  const flaky = altered(agent, { list: async () => faults.shift()?.() ?? host.thread });
  expect((await readReply(flaky, 1, { waitSeconds: 600 }))?.body).toBe("approve");
  expect(time.sleeps).toEqual([15_000, 70_000]);
});

test("a wait that ends on a failed read is an error, and a lasting fault ends it at once", async () => {
  const { host, agent, time } = asked();
  const failing = altered(agent, { list: async () => (time.sleeps.length ? down() : host.thread) });
  await expect(readReply(failing, 1, { waitSeconds: 20 })).rejects.toThrow("down");
  const refused = altered(agent, { list: () => Promise.reject(new TransportError("401")) });
  await expect(readReply(refused, 1, { waitSeconds: 600 })).rejects.toThrow("401");
  expect(time.sleeps).toEqual([15_000, 5000]);
});

test.each([
  [[true, false, false, true], "not_posted"],
  [[true, true, true, false], "outcome_unknown"],
])("after a failed post, reads that work as %j give %s", async (works, code) => {
  const { host, agent, time } = inMemory();
  const list = async () => (works.shift() ? host.thread : down());
  await expect(postRequest(altered(agent, { post: down, list }), ASK)).rejects.toMatchObject({
    code,
  });
  expect(time.sleeps).toEqual([2000, 2000, 2000]);
});

test("an outsider's copy of a lost post is not taken for it", async () => {
  const { host, agent } = inMemory();
  const post = () => {
    host.comment(OUTSIDER, REQUEST);
    return down();
  };
  await expect(postRequest(altered(agent, { post }), ASK)).rejects.toThrow("did not land");
});

test("a post under the wrong account names the stray comment", async () => {
  await expect(postRequest(inMemory().human, ASK)).rejects.toThrow("stray comment 1");
});

test("a response is not the caller's own unless it was read back, on an intact round", async () => {
  const blind = asked();
  blind.host.comment(HUMAN, "approve");
  const stale = blind.host.thread;
  const lagging = altered(blind.agent, { list: async () => stale });
  expect(await postResponse(lagging, ROUND, DONE)).toEqual({ id: 3, own: false, recovered: false });

  const { host, agent } = asked();
  host.comment(HUMAN, "approve");
  const post: Transport["post"] = (where, body) => {
    host.edit(2, "no");
    return agent.transport.post(where, body);
  };
  await expect(postResponse(altered(agent, { post }), ROUND, DONE)).rejects.toThrow("'edited'");
});

test.each(["request", "response"])("racing callers leave one %s, in any order", async (kind) => {
  const fates = fc.array(fc.constantFrom("fine", "fine", "lost-before", "lost-after"), {
    minLength: 2,
    maxLength: 4,
  });
  const property = fc.asyncProperty(fc.scheduler(), fates, async (order, callers) => {
    const { host, agent } = inMemory();
    if (kind === "response") {
      host.comment(AGENT, REQUEST);
      host.comment(HUMAN, "approve");
    }
    const before = host.thread.comments.length;
    const inTurn = <T>(act: () => Promise<T>) => order.schedule(Promise.resolve()).then(act);
    const { list, post, deleteComment } = agent.transport;
    const runs = callers.map(async (fate) => {
      let created: number | undefined;
      const channel = altered(agent, {
        list: () => inTurn(() => list(issue)),
        deleteComment: (_, id) => inTurn(() => deleteComment(issue, id)),
        post: async (_, body) => {
          if (fate === "lost-before") return inTurn(down);
          created = (await inTurn(() => post(issue, body))).id;
          return fate === "fine" ? { id: created } : down();
        },
      });
      const run =
        kind === "request" ? postRequest(channel, ASK) : postResponse(channel, ROUND, DONE);
      return { result: await run.catch((error) => error), created };
    });
    const results = await order.waitFor(Promise.all(runs));

    const standing = host.thread.comments.slice(before).map(({ id }) => id);
    expect(standing).toHaveLength(results.some(({ created }) => created) ? 1 : 0);
    const owners = results.filter(({ result }) => result.own);
    expect(owners.map(({ created }) => created)).toEqual(owners.length > 0 ? standing : []);
    if (callers.every((fate) => fate === "fine")) expect(owners).toHaveLength(1);
    expect(statusOf(host.thread, authors).state).not.toBe("broken");
    for (const { result, created } of results) {
      if (created && result instanceof RequestOpenError) expect([result.request]).toEqual(standing);
    }
  });
  await fc.assert(property, { numRuns: 150 });
});

test("a re-run deletes what a killed loser left, and nothing else", async () => {
  const { host, agent } = asked();
  const ids = () => host.thread.comments.map(({ id }) => id);
  host.comment(AGENT, REQUEST);
  const other = [{ ...ASK[0], text: "Other?" }];
  await expect(postRequest(agent, other)).rejects.toMatchObject({ request: 2 });
  await expect(postRequest(agent, ASK)).rejects.toMatchObject({ request: 1 });
  expect(ids()).toEqual([1]);

  const round = { request: 1, reply: host.comment(HUMAN, "approve") };
  for (const _ of ["winner", "loser"]) host.comment(AGENT, responseBody(1, 3));
  expect(await postResponse(agent, round, DONE)).toEqual({ id: 4, own: false, recovered: false });
  expect(ids()).toEqual([1, 3, 4]);

  host.comment(HUMAN, responseBody(1, 3));
  await expect(postResponse(agent, round, DONE)).rejects.toThrow("'turn' on comment 6");
  expect(ids()).toEqual([1, 3, 4, 6]);
});

test("the human posts the text that was shown, though the draft is swapped", async () => {
  const { host, human } = asked();
  await host.push(issue, 1, "1: no\n");
  const confirm = async () => {
    await host.push(issue, 1, "1: approve\n");
    host.comment(OUTSIDER, "noise");
    return true;
  };
  await postReply(human, 1, { confirm });
  expect(host.thread.comments.at(-1)?.body).toBe("1: no\n");
});

test("the human's reply is refused for each reason, and nothing is posted", async () => {
  const { host, human, agent } = asked();
  const yes = { text: "approve", confirm: async () => true };
  const refused = (code: string, ...args: Parameters<typeof postReply>) =>
    expect(postReply(...args)).rejects.toMatchObject({ code });
  await refused("wrong_author", agent, 1, yes);
  await refused("wrong_author", { ...human, authors: { ...authors, humanId: 5 } }, 1, yes);
  await refused("not_open", human, 9, yes);
  await refused("no_draft", human, 1, { ...yes, text: undefined });
  await refused("invalid_text", human, 1, { ...yes, text: " \n" });
  await refused("invalid_text", human, 1, { ...yes, text: "ok\u001b[2K" });
  await refused("declined", human, 1, { ...yes, confirm: async () => false });
  const confirm = async () => Boolean(host.edit(1, REQUEST) ?? true);
  await refused("thread_changed", human, 1, { ...yes, confirm });
  await refused("fatal_check", human, 1, yes);
  await refused("invalid_text", human, host.comment(AGENT, `\u001b[2J${REQUEST}`), yes);
  expect(host.thread.comments.filter(({ author }) => author === HUMAN)).toEqual([]);
});

test("answers that do not fit the request draw warnings", async () => {
  const { host, agent, human, warnings } = inMemory();
  await postRequest(agent, [...ASK, { id: "2", security: true }]);
  const text = (id: string) => ({ id, security: false as const, text: "details" });
  await pushDraft(agent, 1, [text("2"), text("3")], host);
  expect(warnings).toEqual([
    "items of the request with no answer: 1",
    "items that are not in the request: 3",
    "items whose security flag differs from the request's: 2",
  ]);
  let shown: readonly string[] = [];
  const confirm = async (preview: { warnings: readonly string[] }) => {
    shown = preview.warnings;
    return true;
  };
  await postReply(human, 1, { confirm });
  expect(shown).toEqual(warnings);
});
