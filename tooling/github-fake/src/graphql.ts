import { buildSchema, GraphQLError, graphql } from "graphql";
import { type Answer, type Call, json } from "./exchange.js";
import { type FakeAccount, type Issues, restLogin, timestamp } from "./state.js";

/** The corner of GitHub's schema that rulings use. */
const schema = buildSchema(`
  scalar BigInt
  scalar DateTime
  interface Actor { login: String! }
  type User implements Actor { login: String!, databaseId: Int }
  type Bot implements Actor { login: String!, databaseId: Int }
  type PageInfo { hasNextPage: Boolean!, endCursor: String }
  type IssueComment {
    fullDatabaseId: BigInt, body: String!, createdAt: DateTime!, lastEditedAt: DateTime, author: Actor
  }
  type CommentDeletedEvent { createdAt: DateTime!, deletedCommentAuthor: Actor }
  union IssueTimelineItems = CommentDeletedEvent
  enum IssueTimelineItemsItemType { COMMENT_DELETED_EVENT }
  type IssueCommentConnection { pageInfo: PageInfo!, nodes: [IssueComment] }
  type IssueTimelineItemsConnection { pageInfo: PageInfo!, nodes: [IssueTimelineItems] }
  type Issue {
    comments(first: Int!, after: String): IssueCommentConnection!
    timelineItems(
      first: Int!, after: String, itemTypes: [IssueTimelineItemsItemType!]
    ): IssueTimelineItemsConnection!
  }
  type Repository { issue(number: Int!): Issue }
  type Query { repository(owner: String!, name: String!): Repository, viewer: User! }
`);

function actor(account: FakeAccount | null) {
  return account && { __typename: account.type, login: account.login, databaseId: account.id };
}

function connection<Row extends { id: number }>(rows: Row[], toNode: (row: Row) => object) {
  return ({ first, after }: { first: number; after?: string | null }) => {
    if (first > 100) throw new GraphQLError("The limit of `first` is 100 records.");
    const rest = rows.filter(({ id }) => id > Number(after ? atob(after) : 0));
    const page = rest.slice(0, first);
    const last = page.at(-1);
    const endCursor = last ? btoa(String(last.id)) : null;
    return { nodes: page.map(toNode), pageInfo: { hasNextPage: rest.length > first, endCursor } };
  };
}

function notFound(what: string): never {
  throw new GraphQLError(`Could not resolve to ${what}.`, { extensions: { type: "NOT_FOUND" } });
}

export async function answerGraphql(call: Call, issues: Issues, as: FakeAccount): Promise<Answer> {
  const issue = (number: number) => ({
    comments: connection(issues.comments(number), (comment) => ({
      fullDatabaseId: String(comment.id),
      body: comment.body,
      createdAt: timestamp(comment.createdAt),
      lastEditedAt: comment.editedAt === undefined ? null : timestamp(comment.editedAt),
      author: actor(comment.author),
    })),
    timelineItems: connection(
      issues.deletions.filter((deletion) => deletion.issue === number),
      ({ createdAt, author }) => ({
        __typename: "CommentDeletedEvent",
        createdAt: timestamp(createdAt),
        deletedCommentAuthor: actor(author),
      }),
    ),
  });
  const rootValue = {
    viewer: { login: restLogin(as), databaseId: as.id },
    repository: ({ owner, name }: { owner: string; name: string }) => {
      if (!issues.exists(`${owner}/${name}`)) notFound("a Repository");
      return {
        issue: ({ number }: { number: number }) =>
          issues.exists(`${owner}/${name}`, number) ? issue(number) : notFound("an Issue"),
      };
    },
  };
  const { query, variables } = JSON.parse(call.body.toString());
  const result = await graphql({ schema, source: query, rootValue, variableValues: variables });
  const errors = result.errors?.map(({ message, extensions }) => ({ message, ...extensions }));
  return json(200, { data: result.data, errors });
}
