import fc from "fast-check";
import { expect, test } from "vitest";
import { type Account, checkRound, FatalCheckError, readReply, statusOf } from "./index.js";
import {
  AGENT,
  AUDITOR,
  authors,
  HUMAN,
  inMemory,
  OUTSIDER,
  REQUEST,
  responseBody,
} from "./round.fixture.js";

type Entry = [author: Account | null, body: string, change?: "edited" | "deleted"];

const ask: Entry = [AGENT, REQUEST];
const yes: Entry = [HUMAN, "yes"];
const done: Entry = [AGENT, responseBody(1, 2)];
const MALFORMED = "x\n<!-- vrg-ruling kind=other -->";

function threadOf(entries: Entry[]) {
  const { host } = inMemory();
  for (const [author, body, change] of entries) {
    const id = host.comment(author, body);
    if (change === "edited") host.edit(id, body);
    if (change === "deleted") host.delete(id);
  }
  return host.thread;
}

test.each<[string, number, Entry[]]>([
  ["deleted", 1, []],
  ["request-author", 1, [[OUTSIDER, MALFORMED]]],
  ["marker", 1, [[AGENT, MALFORMED, "edited"]]],
  ["request-author", 1, [[HUMAN, REQUEST]]],
  ["request-author", 1, [[AUDITOR, REQUEST]]],
  ["request-author", 1, [[AGENT, "no marker", "edited"]]],
  ["edited", 1, [[AGENT, REQUEST, "edited"], yes]],
  ["deleted", 1, [ask, [HUMAN, "no", "deleted"], yes]],
  ["turn", 2, [ask, [AUDITOR, "yes"]]],
  ["turn", 2, [ask, [AGENT, MALFORMED]]],
  ["edited", 2, [ask, [HUMAN, "é", "edited"]]],
  ["reply-text", 2, [ask, [HUMAN, "yes\u200b"]]],
  ["reply-text", 2, [ask, [HUMAN, "no\ryes"]]],
  ["reply-text", 2, [ask, [HUMAN, REQUEST]]],
  ["marker", 3, [ask, yes, [AGENT, MALFORMED]]],
  ["turn", 3, [ask, yes, [HUMAN, "wait"]]],
  ["turn", 3, [ask, yes, [AUDITOR, responseBody(1, 2)]]],
  ["turn", 3, [ask, yes, [AGENT, responseBody(1, 9)]]],
  ["turn", 3, [ask, yes, [AGENT, responseBody(9, 2)]]],
  ["turn", 4, [ask, yes, done, ask, yes]],
])("case %#: fails %s on comment %i", (check, comment, entries) => {
  expect(() => checkRound(threadOf(entries), authors, 1)).toThrow(
    `fatal check '${check}' on comment ${comment}: `,
  );
});

test("outsiders change nothing, and CRLF reads as LF", () => {
  const thread = threadOf([ask, [OUTSIDER, "no", "deleted"], [null, "no"], [HUMAN, "a\r\nb"]]);
  expect(checkRound(thread, authors, 1)).toMatchObject({
    requestText: "1: Ship? Recommendation: Yes.",
    reply: { id: 4, body: "a\nb" },
  });
});

test("a deletion before the request does not count", () => {
  const { host, time } = inMemory();
  host.delete(host.comment(HUMAN, "typo"));
  time.now += 1000;
  host.comment(AGENT, REQUEST);
  expect(statusOf(host.thread, authors)).toEqual({ state: "awaiting-reply", request: 2 });
});

test.each<[Entry[], object]>([
  [[[OUTSIDER, REQUEST]], { state: "idle" }],
  [[ask, [OUTSIDER, responseBody(1, 2)]], { state: "awaiting-reply", request: 1 }],
  [[ask, yes], { state: "awaiting-response", request: 1, reply: 2 }],
  [[ask, yes, done], { state: "idle" }],
  [[ask, yes, done, ask], { state: "awaiting-reply", request: 4 }],
  [[ask, yes, yes], { state: "broken", request: 1, check: "turn", comment: 3 }],
])("status %#", (entries, status) => {
  expect(statusOf(threadOf(entries), authors)).toMatchObject(status);
});

const IMPOSTORS = [
  null,
  OUTSIDER,
  { login: "ghost", type: "User" },
  { login: "alice[bot]", type: "Bot" },
  { login: "alice", type: "Mannequin" },
  { login: "\u0430lice", type: "User" },
  { login: "al\u0131ce", type: "User" },
  { login: "alice ", type: "User" },
  { login: "alice-", type: "User" },
  { login: "alice-vergil-user", type: "User" },
  { login: "alice-vergil-user2[bot]", type: "Bot" },
];

test("a reply is returned if and only if the human wrote those bytes in turn", async () => {
  const body = fc.oneof(
    { weight: 3, arbitrary: fc.constantFrom("approve", "no", "a\r\nb") },
    fc.constantFrom(REQUEST, MALFORMED, responseBody(1, 2), responseBody(1, 3), "ok\u202e", "a\rb"),
  );
  const author = fc.oneof(
    { weight: 5, arbitrary: fc.constantFrom(...IMPOSTORS) },
    { weight: 3, arbitrary: fc.constant(HUMAN) },
    fc.constantFrom(AGENT, AUDITOR),
  );
  const step = fc.oneof(
    { weight: 6, arbitrary: fc.record({ author, body }) },
    fc.record({ edit: fc.nat(6), body }),
    fc.record({ erase: fc.nat(6) }),
  );
  const opener = fc.oneof({ weight: 8, arbitrary: fc.constant(AGENT) }, author);
  let replies = 0;
  const property = fc.asyncProperty(opener, fc.array(step), async (first, steps) => {
    const { host, agent } = inMemory();
    // What really happened, kept apart from anything that the library can see.
    const truth: { id: number; by: unknown; wrote: string; edited?: true; gone?: true }[] = [];
    for (const act of [{ author: first, body: REQUEST }, ...steps]) {
      if ("author" in act) {
        truth.push({ id: host.comment(act.author, act.body), by: act.author, wrote: act.body });
        continue;
      }
      const target = truth["edit" in act ? act.edit : act.erase];
      if (target === undefined || target.gone) continue;
      if ("edit" in act) host.edit(target.id, act.body);
      else host.delete(target.id);
      target["edit" in act ? "edited" : "gone"] = true;
    }
    const insiders: unknown[] = [HUMAN, AGENT, AUDITOR];
    const [request, reply, ...later] = truth.filter((c) => !c.gone && insiders.includes(c.by));
    const closes = (c: (typeof truth)[number]) =>
      c.by === AGENT &&
      host.thread.comments.find(({ id }) => id === c.id)?.body === responseBody(1, reply?.id ?? 0);
    const genuine =
      request?.id === 1 &&
      request.by === AGENT &&
      !request.edited &&
      reply?.by === HUMAN &&
      !reply.edited &&
      ["approve", "no", "a\r\nb"].includes(reply.wrote) &&
      !truth.some((c) => c.gone && c.by === HUMAN) &&
      later.length <= 1 &&
      later.every(closes);

    const ruling = await readReply(agent, 1).catch((error) => {
      expect(error).toBeInstanceOf(FatalCheckError);
    });
    const expected = genuine ? [reply.id, reply.wrote.replace("\r\n", "\n")] : undefined;
    expect(ruling && [ruling.reply, ruling.body]).toEqual(expected);
    if (genuine) replies++;
  });
  await fc.assert(property, { numRuns: 3000 });
  expect(replies).toBeGreaterThan(200);
});
