import { messageOf } from "@nomos/core-types";
import { RulingError } from "../errors.js";
import type { Thread } from "../transport.js";
import { type Channel, pause } from "./channel.js";
import { ATTEMPTS, type Landing, PAUSE_MS, postOnce } from "./post-once.js";

/** The comment that stands on the issue after a post. */
export interface Posted {
  readonly id: number;
  /**
   * True only if the host confirmed that this call created the comment, and a later read showed
   * that no rival came first. Of any number of racing callers, at most one is told so.
   */
  readonly own: boolean;
  /**
   * True if the receipt was lost and a new comment with this call's exact body stands. It is this
   * call's own unless a rival could have sent the same body, which a nonce in the text rules out.
   */
  readonly recovered: boolean;
}

/**
 * Posts as the agent, then settles any race: the oldest comment stands and the loser deletes its
 * own. `rivalOf` names a comment that beats ours, given the thread.
 */
export async function postAndSettle(
  channel: Channel,
  body: string,
  before: Thread,
  rivalOf: (thread: Thread, ours: number) => number | undefined,
): Promise<{ posted: Posted; lost: boolean; thread?: Thread }> {
  const landing = await postOnce(channel, "agent", body, before);
  const [ours] = landing.ids;
  const thread = await threadShowing(channel, landing, (read) => rivalOf(read, ours) !== undefined);
  if (thread === undefined) {
    channel.warn?.(`comment ${ours} is posted, but could not be read back to rule out a race`);
    return { posted: { id: ours, own: false, recovered: false }, lost: false };
  }
  const id = rivalOf(thread, ours) ?? ours;
  for (const surplus of landing.ids) {
    if (surplus !== id) await withdraw(channel, surplus, id);
  }
  const lost = id !== ours;
  const posted = { id, own: !lost && landing.confirmed, recovered: !lost && !landing.confirmed };
  return { posted, lost, thread };
}

/** A list can lag behind a post, and one without our comment may lack a rival's too. */
async function threadShowing(
  channel: Channel,
  landing: Landing,
  beaten: (thread: Thread) => boolean,
): Promise<Thread | undefined> {
  if (!landing.confirmed) return landing.thread;
  const [ours] = landing.ids;
  for (let attempt = 0; attempt <= ATTEMPTS; attempt++) {
    if (attempt > 0) await pause(channel, PAUSE_MS);
    const thread = await channel.transport.list(channel.issue).catch(() => undefined);
    if (thread === undefined) continue;
    // A rival that lost its receipt deletes every later copy of its body, which may be ours.
    if (thread.comments.some(({ id }) => id === ours) || beaten(thread)) return thread;
  }
  return undefined;
}

async function withdraw(channel: Channel, surplus: number, standing: number): Promise<void> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await channel.transport.deleteComment(channel.issue, surplus);
    } catch (error) {
      if (attempt === ATTEMPTS) {
        throw new RulingError(
          "surplus_comment",
          `comment ${surplus} lost a race to comment ${standing} and could not be deleted (${messageOf(error)}); delete comment ${surplus} on the issue`,
        );
      }
      await pause(channel, PAUSE_MS);
    }
  }
}
