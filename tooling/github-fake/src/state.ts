export interface FakeAccount {
  /** Without `[bot]`. */
  readonly login: string;
  readonly type: "User" | "Bot";
  readonly id: number;
  readonly token: string;
}

/** The accounts that every fake knows. */
export const ACCOUNTS = {
  human: { login: "alice", type: "User", id: 101, token: "token-of-the-human" },
  agent: { login: "alice-vergil-user", type: "Bot", id: 102, token: "token-of-the-app" },
  machine: { login: "alice-machine", type: "User", id: 103, token: "token-of-the-machine" },
  outsider: { login: "mallory", type: "User", id: 104, token: "token-of-the-outsider" },
} as const satisfies Record<string, FakeAccount>;

/** The one repository. It has the issues 1 to 999. */
export const REPOSITORY = "alice/project";

/** A `trusted-authors.toml` for {@link ACCOUNTS}. */
export const TRUSTED_AUTHORS_TOML = 'human = ["alice"]\nagents = ["alice-vergil-user"]\n';

export interface FakeComment {
  readonly id: number;
  readonly issue: number;
  readonly author: FakeAccount | null;
  readonly createdAt: number;
  body: string;
  editedAt?: number;
}

export interface FakeDeletion {
  readonly id: number;
  readonly issue: number;
  readonly author: FakeAccount | null;
  readonly createdAt: number;
}

/** The comments of the repository's issues. */
export class Issues {
  readonly locked = new Set<number>();
  readonly deletions: FakeDeletion[] = [];
  readonly #comments = new Map<number, FakeComment>();
  // GitHub's IDs have outgrown 32 bits.
  #lastId = 5_000_000_000;

  exists(repository: string, issue = 1): boolean {
    return repository.toLowerCase() === REPOSITORY && issue >= 1 && issue <= 999;
  }

  comments(issue: number): FakeComment[] {
    return [...this.#comments.values()].filter((comment) => comment.issue === issue);
  }

  find(id: number): FakeComment | undefined {
    return this.#comments.get(id);
  }

  add(
    issue: number,
    author: FakeAccount | null,
    body: string,
    createdAt = Date.now(),
  ): FakeComment {
    const comment = { id: ++this.#lastId, issue, author, body, createdAt };
    this.#comments.set(comment.id, comment);
    return comment;
  }

  edit(id: number, body: string): void {
    Object.assign(this.#require(id), { body, editedAt: Date.now() });
  }

  delete(id: number): void {
    const { issue, author } = this.#require(id);
    this.#comments.delete(id);
    this.deletions.push({ id: ++this.#lastId, issue, author, createdAt: Date.now() });
  }

  #require(id: number): FakeComment {
    const comment = this.find(id);
    if (comment === undefined) throw new Error(`The fake has no comment ${id}`);
    return comment;
  }
}

/** A time as GitHub gives it, in whole seconds. */
export function timestamp(milliseconds: number): string {
  return new Date(milliseconds).toISOString().replace(/\.\d+Z$/, "Z");
}

export function restLogin({ login, type }: FakeAccount): string {
  return type === "Bot" ? `${login}[bot]` : login;
}
