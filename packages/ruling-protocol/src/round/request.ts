import { RequestOpenError } from "../errors.js";
import { formatIssue } from "../issue.js";
import type { RequestItem } from "../items.js";
import { renderRequest } from "../render.js";
import { unansweredRequests } from "../turn-checks.js";
import type { Channel } from "./channel.js";
import { type Posted, postAndSettle, type RivalOf, readBeforePost } from "./race.js";

/** Asks the human. Throws a {@link RequestOpenError} if another request is open or wins a race. */
export async function postRequest(
  channel: Channel,
  items: readonly RequestItem[],
): Promise<Posted> {
  const { issue, authors } = channel;
  const body = renderRequest(items);
  const refuse = (id: number, note = "") =>
    new RequestOpenError(id, `request ${id} is still open on ${formatIssue(issue)}${note}`);
  const rivalOf: RivalOf = ({ comments }, ours) => {
    const earlier = comments.filter(({ id }) => id < ours);
    return unansweredRequests(earlier, authors)[0];
  };

  const before = await readBeforePost(channel, body, rivalOf);
  const open = unansweredRequests(before.comments, authors).at(-1);
  if (open !== undefined) throw refuse(open);

  const { posted, lost } = await postAndSettle(channel, body, before, rivalOf);
  if (lost) throw refuse(posted.id, "; it came just before ours, which is deleted");
  return posted;
}
