import {
  ACCOUNTS,
  type FaultKind,
  type GitHubFake,
  TRUSTED_AUTHORS_TOML,
} from "@nomos/github-fake";
import { git, isolatedEnv, scratch, scratchRepository, writeFiles } from "@nomos/test-kit";
import { expect, test } from "vitest";
import {
  type Channel,
  type DraftRemote,
  postReply,
  postRequest,
  postResponse,
  pushDraft,
  RulingError,
  readReply,
  statusOf,
} from "../index.js";
import { diagnose, gitDraftRemote } from "../node.js";
import {
  ANSWER,
  ASK,
  authors,
  DONE,
  issue,
  overHttp,
  REQUEST,
  startFake,
} from "../round.fixture.js";

interface Stage {
  readonly channel: Channel;
  readonly request: number;
  readonly reply: number;
  readonly remote: DraftRemote;
}

interface Command {
  /** How many comments of the round are there before and after it. */
  readonly comments: readonly [number, number];
  readonly run: (stage: Stage) => Promise<unknown>;
  /** How it refuses when an earlier run has done its work. */
  readonly done?: string;
}

const COMMANDS: Record<string, Command> = {
  request: { comments: [0, 1], done: "request_open", run: (s) => postRequest(s.channel, ASK) },
  draft: { comments: [1, 1], run: (s) => pushDraft(s.channel, s.request, ANSWER, s.remote) },
  reply: {
    comments: [1, 2],
    done: "already_answered",
    async run({ channel, request }) {
      await postReply(channel, request, { confirm: async () => true });
      await channel.transport.deleteDraft(channel.issue, request);
    },
  },
  read: {
    comments: [2, 2],
    run: async (s) => expect((await readReply(s.channel, s.request))?.body).toBe("1: approve\n"),
  },
  status: {
    comments: [2, 2],
    async run({ channel: { transport, issue } }) {
      expect(statusOf(await transport.list(issue), authors).state).toBe("awaiting-response");
    },
  },
  respond: {
    comments: [2, 3],
    async run(stage) {
      await postResponse(stage.channel, stage, DONE);
      await stage.channel.transport.deleteDraft(stage.channel.issue, stage.request);
    },
  },
};
const STATES = ["idle", "awaiting-reply", "awaiting-response", "idle"];
const ON_ANY_REQUEST = ["lost-before", "5xx-before", "cut-off", "rate-limit", "killed-before"];
/** A read has no effect to come before or after, so on a read these repeat the ones above. */
const ON_A_WRITE = [...ON_ANY_REQUEST, "lost-after", "late", "5xx-after", "killed-after"];

/** A caller that dies at a request: it never hears back, so it never does anything more. */
function mortal(channel: Channel, remote: DraftRemote, dead: () => boolean, died: () => void) {
  const freeze = <T extends object>(target: T): T =>
    new Proxy(target, {
      get:
        (_, name) =>
        (...args: unknown[]) =>
          Reflect.get(target, name)
            .apply(target, args)
            .finally(() => (dead() ? new Promise(died) : undefined)),
    });
  return { channel: { ...channel, transport: freeze(channel.transport) }, remote: freeze(remote) };
}

function stager(fake: GitHubFake, name: string, [before]: Command["comments"]) {
  const cwd = scratchRepository({ "reply.md": "1: approve\n" });
  git(cwd, "remote", "add", "origin", fake.gitUrl);
  git(cwd, "push", "--quiet", fake.repository.folder, "HEAD:refs/samples/draft");
  const remote = gitDraftRemote({ cwd, apiUrl: fake.url, env: isolatedEnv(cwd) });
  const draft = git(cwd, "rev-parse", "HEAD");
  let number = 0;
  return (): Stage => {
    number++;
    const request = before > 0 ? fake.issues.add(number, ACCOUNTS.agent, REQUEST).id : 0;
    const reply = before > 1 ? fake.issues.add(number, ACCOUNTS.human, "1: approve\n").id : 0;
    if (name === "reply" || name === "respond") {
      const ref = `refs/vergil/ruling-draft/${number}/${request}`;
      writeFiles(fake.repository.folder, { [ref]: `${draft}\n` });
    }
    const channel = overHttp(fake, name === "reply" ? "human" : "agent", {}, number);
    return { channel, request, reply, remote };
  };
}

test.each(Object.entries(COMMANDS))(
  "%s: any fault at any request, then a re-run, leaves one comment and a sound issue",
  async (name, { comments, run, done }) => {
    const fake = await startFake();
    const nextStage = stager(fake, name, comments);
    await run(nextStage());
    const requests = [...fake.calls];
    expect(requests.length).toBe(
      { request: 3, draft: 3, reply: 9, read: 1, status: 1, respond: 4 }[name],
    );

    for (const [skip, request] of requests.entries()) {
      for (const kind of /^GET|graphql$/.test(request) ? ON_ANY_REQUEST : ON_A_WRITE) {
        const stage = nextStage();
        const { issue, transport } = stage.channel;
        const where = `${kind} at request ${skip + 1}, ${request}`;
        const start = fake.calls.length;
        fake.inject({ kind: kind.replace("killed", "lost") as FaultKind, skip });
        const dead = () => kind.startsWith("killed") && fake.calls.length > start + skip;
        const failure = await new Promise((ended) => {
          const caller = mortal(stage.channel, stage.remote, dead, () => ended(undefined));
          run({ ...stage, ...caller }).then(() => ended(undefined), ended);
        });
        if (failure !== undefined) expect(failure, where).toBeInstanceOf(RulingError);
        await fake.heal();

        await run(stage).catch((error) => expect(error.code, where).toBe(done ?? "no error"));
        expect(fake.issues.comments(issue.number), where).toHaveLength(comments[1]);
        expect(fake.issues.deletions, where).toEqual([]);
        const { state } = statusOf(await transport.list(issue), authors);
        expect(state, where).toBe(STATES[comments[1]]);
        if (name === "draft" || name === "respond") {
          const ref = `refs/vergil/ruling-draft/${issue.number}/${stage.request}`;
          expect(fake.repository.refs().includes(ref), where).toBe(name === "draft");
        }
      }
    }
  },
);

test.each([
  [0, "token-owner"],
  [1, "token-owner"],
  [2, "issue"],
])("doctor: a fault at request %i fails the check %s", async (skip, check) => {
  const fake = await startFake();
  const HOME = scratch({ ".config/vergil/trusted-authors.toml": TRUSTED_AUTHORS_TOML });
  const env = {
    HOME,
    VRG_APP_ID: "1",
    VRG_GITHUB_API_URL: fake.url,
    GH_TOKEN: ACCOUNTS.agent.token,
  };
  for (const kind of ["lost-before", "5xx-before", "cut-off", "rate-limit"] as const) {
    fake.inject({ kind, skip });
    const found = await diagnose({ issue, env, cwd: HOME });
    expect(
      found.filter(({ result }) => result === "failed"),
      kind,
    ).toMatchObject([{ check }]);
  }
});

test("a post that is never answered is found after the time limit, and not sent again", async () => {
  const fake = await startFake();
  fake.inject({ kind: "silent-after", match: "POST .*/comments" });
  const patient = overHttp(fake, "agent");
  const hasty = overHttp(fake, "agent", { timeoutMs: 1500 }).transport;
  patient.transport.post = (issue, body) => hasty.post(issue, body);
  expect(await postRequest(patient, ASK)).toMatchObject({ own: false, recovered: true });
  expect(fake.calls.filter((call) => call.endsWith("/comments"))).toHaveLength(1);
});

test("a loser that cannot delete its comment says which one is left", async () => {
  const fake = await startFake();
  fake.onCall = (line) => line.endsWith("/comments") && fake.issues.add(7, ACCOUNTS.agent, REQUEST);
  fake.inject({ kind: "5xx-before", match: "DELETE", times: 3 });
  await expect(postRequest(overHttp(fake, "agent"), ASK)).rejects.toThrow(
    "delete comment 5000000002 on the issue",
  );
});
