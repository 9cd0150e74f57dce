import { FatalCheckError } from "../errors.js";
import { itemMismatches } from "../item-mismatch.js";
import type { ResponseItem } from "../items.js";
import { markerOf } from "../markers.js";
import { renderResponse } from "../render.js";
import type { Thread } from "../transport.js";
import { checkRound } from "../turn-checks.js";
import type { Channel } from "./channel.js";
import { type Posted, postAndSettle, type RivalOf, readBeforePost } from "./race.js";

/**
 * Closes a round, and posts nothing if it is closed already. To spend a ruling once, act only when
 * the result is `own`. The draft stays: `transport.deleteDraft` removes it.
 */
export async function postResponse(
  channel: Channel,
  { request, reply }: { readonly request: number; readonly reply: number },
  items: readonly ResponseItem[],
): Promise<Posted> {
  const { authors } = channel;
  const body = renderResponse(items, request, reply);
  const check = (thread: Thread) => {
    const round = checkRound(thread, authors, request);
    if (round.reply?.id === reply) return round;
    throw new FatalCheckError("deleted", reply, `it is not the reply to request ${request}`);
  };
  const rivalOf: RivalOf = ({ comments }, ours) =>
    comments.find((comment) => {
      const marker = comment.id < ours ? markerOf(comment, authors) : undefined;
      return marker?.kind === "response" && marker.request === request && marker.reply === reply;
    })?.id;

  const before = await readBeforePost(channel, body, rivalOf);
  const round = check(before);
  if (round.response !== undefined) return { id: round.response, own: false, recovered: false };
  for (const warning of itemMismatches(round.requestText, items)) channel.warn?.(warning);

  const { posted, thread } = await postAndSettle(channel, body, before, rivalOf);
  // The human may have edited the reply, or added to it, while the response was on its way.
  if (thread) check({ ...thread, comments: thread.comments.filter(({ id }) => id <= posted.id) });
  return posted;
}
