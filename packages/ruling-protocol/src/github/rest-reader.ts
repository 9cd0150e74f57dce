import * as z from "zod/mini";
import { TransportError } from "../errors.js";
import { formatIssue, type Issue } from "../issue.js";
import type { Comment, Thread } from "../transport.js";
import type { GitHubClient } from "./client.js";
import { id, MAX_PAGES, restAccount, time } from "./shapes.js";

const listing = z.object({
  status: z.literal(200),
  headers: z.object({ link: z.optional(z.string()) }),
  data: z.array(
    z.object({
      id,
      body: z.string(),
      user: z.nullable(restAccount),
      created_at: time,
      updated_at: time,
    }),
  ),
});

export async function readByRest(client: GitHubClient, issue: Issue): Promise<Thread> {
  const doing = `read ${formatIssue(issue)}`;
  const { owner, repo, number } = issue;
  const comments = new Map<number, Comment>();
  /** Returns the page's `Link` header. Its URLs are never followed, so the token stays at home. */
  const read = async (page: number): Promise<string> => {
    if (page > MAX_PAGES) {
      throw new TransportError(`could not ${doing}: it has over ${MAX_PAGES * 100} comments`);
    }
    const { data, headers } = await client.call(issue, doing, listing, (octokit) =>
      octokit.issues.listComments({ owner, repo, issue_number: number, per_page: 100, page }),
    );
    for (const { id, body, user, created_at: createdAt, updated_at: updatedAt } of data) {
      comments.set(id, { id, body, author: user, createdAt, edited: updatedAt !== createdAt });
    }
    return headers.link ?? "";
  };

  let link = await read(1);
  const last = Number(/[?&]page=(\d+)[^>]*>; *rel="last"/.exec(link)?.[1]);
  if (last > 1) {
    // A deletion moves comments to earlier pages. Read forwards, one could slip past; backwards,
    // it is at worst seen twice.
    comments.clear();
    for (let page = last; page >= 1; page--) await read(page);
  } else {
    for (let page = 2; link.includes('rel="next"'); page++) link = await read(page);
  }
  return { comments: [...comments.values()].sort((a, b) => a.id - b.id), deletions: [] };
}
