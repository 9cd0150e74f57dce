import * as z from "zod/mini";
import { TransportError } from "../errors.js";
import { formatIssue, type Issue } from "../issue.js";
import type { Account, Comment, Deletion, Thread } from "../transport.js";
import { type GitHubClient, misshapen } from "./client.js";
import { failedWith } from "./failure.js";
import { id, MAX_PAGES, time } from "./shapes.js";

/** Comments and deletions are paged side by side, so that the second costs no request. */
export const THREAD_QUERY = `
query RulingThread($owner: String!, $repo: String!, $number: Int!, $after: String, $eventsAfter: String) {
  repository(owner: $owner, name: $repo) {
    issue(number: $number) {
      comments(first: 100, after: $after) {
        pageInfo { hasNextPage endCursor }
        nodes {
          fullDatabaseId body createdAt lastEditedAt
          author { __typename login ... on User { databaseId } }
        }
      }
      timelineItems(first: 100, after: $eventsAfter, itemTypes: [COMMENT_DELETED_EVENT]) {
        pageInfo { hasNextPage endCursor }
        nodes {
          ... on CommentDeletedEvent {
            createdAt
            deletedCommentAuthor { __typename login ... on User { databaseId } }
          }
        }
      }
    }
  }
}`;

const actor = z.nullable(
  z.pipe(
    z.object({ __typename: z.string(), login: z.string(), databaseId: z.nullish(id) }),
    z.transform(
      ({ __typename, login, databaseId }): Account => ({
        login,
        type: __typename,
        id: databaseId ?? undefined,
      }),
    ),
  ),
);

const comment = z.object({
  fullDatabaseId: z.pipe(z.pipe(z.string().check(z.regex(/^\d+$/)), z.transform(Number)), id),
  body: z.string(),
  createdAt: time,
  lastEditedAt: z.nullable(z.string()),
  author: actor,
});

const connection = <Node extends z.ZodMiniType>(node: Node) =>
  z.object({
    pageInfo: z.object({ hasNextPage: z.boolean(), endCursor: z.nullable(z.string()) }),
    nodes: z.array(node),
  });

const page = z.object({
  repository: z.object({
    issue: z.object({
      comments: connection(comment),
      timelineItems: connection(z.object({ createdAt: time, deletedCommentAuthor: actor })),
    }),
  }),
});

export async function readByGraphql(client: GitHubClient, issue: Issue): Promise<Thread> {
  const doing = `read ${formatIssue(issue)}`;
  const comments = new Map<number, Comment>();
  const deletions: Deletion[] = [];
  const cursors: Record<"after" | "eventsAfter", string | null> = {
    after: null,
    eventsAfter: null,
  };
  const advance = (
    name: keyof typeof cursors,
    { hasNextPage, endCursor }: { hasNextPage: boolean; endCursor: string | null },
  ) => {
    if (hasNextPage && (endCursor === null || endCursor === cursors[name])) throw misshapen(doing);
    cursors[name] = endCursor ?? cursors[name];
    return hasNextPage;
  };

  const { owner, repo, number } = issue;
  for (let pages = 0; pages < MAX_PAGES; pages++) {
    const { repository } = await client.call(issue, doing, page, (octokit) =>
      octokit.graphql(THREAD_QUERY, { owner, repo, number, ...cursors }).catch((error: unknown) => {
        // A missing issue comes as a 200 with errors, so this is about the endpoint.
        if (!failedWith(error, 404)) throw error;
        throw new TransportError(
          `could not ${doing}: HTTP 404 for GraphQL; check the API root, or for a server without GraphQL set VRG_GITHUB_READER=rest`,
        );
      }),
    );
    const found = repository.issue;
    for (const { fullDatabaseId: id, lastEditedAt, ...rest } of found.comments.nodes) {
      if (comments.has(id)) throw misshapen(doing);
      comments.set(id, { id, edited: lastEditedAt !== null, ...rest });
    }
    for (const event of found.timelineItems.nodes) {
      deletions.push({ author: event.deletedCommentAuthor, deletedAt: event.createdAt });
    }
    const moreComments = advance("after", found.comments.pageInfo);
    const moreEvents = advance("eventsAfter", found.timelineItems.pageInfo);
    if (!moreComments && !moreEvents) {
      return { comments: [...comments.values()].sort((a, b) => a.id - b.id), deletions };
    }
  }
  throw new TransportError(`could not ${doing}: it has over ${MAX_PAGES * 100} comments`);
}
