import type { Clock } from "@nomos/core-types";
import { TransportError } from "./errors.js";
import { formatIssue, type Issue } from "./issue.js";
import type { Account, Comment, Deletion, DraftRemote, Thread, Transport } from "./transport.js";

/** One issue and its drafts, held in memory: a host for tests and demonstrations. */
export class MemoryIssue implements DraftRemote {
  readonly issue: Issue;
  readonly #clock: Clock;
  readonly #comments = new Map<number, Comment>();
  readonly #deletions: Deletion[] = [];
  readonly #drafts = new Map<number, string>();
  #lastId = 0;

  constructor(issue: Issue, clock: Clock = Date.now) {
    this.issue = issue;
    this.#clock = clock;
  }

  get thread(): Thread {
    return { comments: [...this.#comments.values()], deletions: [...this.#deletions] };
  }

  /** Adds a comment and returns its ID. */
  comment(author: Account | null, body: string): number {
    const id = ++this.#lastId;
    this.#comments.set(id, { id, author, body, edited: false, createdAt: this.#clock() });
    return id;
  }

  edit(id: number, body: string): void {
    const comment = this.#comments.get(id);
    if (comment === undefined) throw new TransportError(`there is no comment ${id}`);
    this.#comments.set(id, { ...comment, body, edited: true });
  }

  delete(id: number): void {
    const comment = this.#comments.get(id);
    if (comment) this.#deletions.push({ author: comment.author, deletedAt: this.#clock() });
    this.#comments.delete(id);
  }

  /** The issue as one account reaches it. */
  transport(account: Account): Transport {
    const on = async <T>(issue: Issue, act: () => T): Promise<T> => {
      await this.verify(issue);
      return act();
    };
    return {
      list: (issue) => on(issue, () => this.thread),
      post: (issue, body) =>
        on(issue, () => ({ id: this.comment(account, body), author: account })),
      deleteComment: (issue, id) => on(issue, () => this.delete(id)),
      viewer: async () => account,
      readDraft: (issue, request) => on(issue, () => this.#drafts.get(request)),
      deleteDraft: (issue, request) => on(issue, () => void this.#drafts.delete(request)),
    };
  }

  async verify(issue: Issue): Promise<void> {
    if (formatIssue(issue).toLowerCase() === formatIssue(this.issue).toLowerCase()) return;
    throw new TransportError(`there is no issue ${formatIssue(issue)}`);
  }

  async push(issue: Issue, request: number, text: string): Promise<void> {
    await this.verify(issue);
    this.#drafts.set(request, text);
  }
}
