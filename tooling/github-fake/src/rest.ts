import { type Answer, type Call, json, NOT_FOUND } from "./exchange.js";
import { type FakeAccount, type FakeComment, type Issues, restLogin, timestamp } from "./state.js";

function user(account: FakeAccount | null) {
  return account && { login: restLogin(account), type: account.type, id: account.id };
}

function shown({ id, body, author, createdAt, editedAt = createdAt }: FakeComment) {
  const times = { created_at: timestamp(createdAt), updated_at: timestamp(editedAt) };
  return { id, body, user: user(author), ...times };
}

export function answerUser(as: FakeAccount): Answer {
  if (as.type === "User") return json(200, user(as));
  return json(403, { message: "Resource not accessible by integration" });
}

/** The routes under `/repos/O/R/issues/`; `route` is the rest of the path. */
export function answerIssues(
  call: Call,
  repository: string,
  route: string,
  issues: Issues,
  as: FakeAccount,
): Answer {
  const sentBody = (): string => JSON.parse(call.body.toString()).body;
  const comment = issues.find(Number(/^comments\/(\d+)$/.exec(route)?.[1]));
  if (comment) {
    if (call.method === "PATCH") issues.edit(comment.id, sentBody());
    if (call.method !== "DELETE") return json(200, shown(comment));
    issues.delete(comment.id);
    return { status: 204 };
  }

  const [, digits, comments] = /^(\d+)(\/comments)?$/.exec(route) ?? [];
  const number = Number(digits);
  if (!issues.exists(repository, number)) return NOT_FOUND;
  if (!comments) return json(200, { number, locked: issues.locked.has(number) });
  if (call.method === "GET") return page(call.url, issues.comments(number));
  if (issues.locked.has(number)) {
    return json(403, { message: "Unable to create comment because issue is locked." });
  }
  const body = sentBody();
  if (!body?.trim() || body.length > 65_536) return json(422, { message: "Validation Failed" });
  return json(201, shown(issues.add(number, as, body)));
}

function page(url: URL, comments: FakeComment[]): Answer {
  const size = Math.min(Number(url.searchParams.get("per_page") ?? 30), 100);
  const number = Number(url.searchParams.get("page") ?? 1);
  const last = Math.ceil(comments.length / size);
  const link = (to: number, relation: string) =>
    `<${url.origin}${url.pathname}?per_page=${size}&page=${to}>; rel="${relation}"`;
  return json(
    200,
    comments.slice((number - 1) * size, number * size).map(shown),
    number < last ? { link: `${link(number + 1, "next")}, ${link(last, "last")}` } : {},
  );
}
