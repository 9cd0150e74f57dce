import { TransportError } from "../errors.js";

type Headers = Readonly<Record<string, string | number | undefined>>;

/** The parts of Octokit's REST and GraphQL errors that are read here. */
interface OctokitError {
  readonly status?: number;
  readonly message?: string;
  readonly headers?: Headers;
  readonly response?: { readonly headers?: Headers };
  readonly errors?: unknown;
}

const NOT_FOUND = "it does not exist, or the token cannot see it";
const FORBIDDEN = "the token lacks a permission, or the issue is locked";
const HINTS: Readonly<Record<number, string>> = {
  401: "the token is wrong or has expired",
  403: FORBIDDEN,
  404: NOT_FOUND,
  410: "the issue was deleted, or issues are turned off",
  422: "the content was refused",
};

/**
 * Describes a failed call in our own words. Octokit's error holds the request and whatever the
 * server sent, so neither its message nor the error itself is passed on.
 */
export function describeFailure(doing: string, thrown: unknown, now: number): TransportError {
  const { status, message = "", headers, response, errors } = thrown as OctokitError;
  const fail = (cause: string, retry?: ConstructorParameters<typeof TransportError>[1]) =>
    new TransportError(`could not ${doing}: ${cause}`, retry);
  const limited = (sent: Headers = {}) => {
    const retryAfterSeconds = retryAfter(sent, now);
    return fail(`GitHub's rate limit was hit; retry in ${retryAfterSeconds} s`, {
      retryAfterSeconds,
    });
  };

  if (Array.isArray(errors)) {
    const types = errors.map((error) => String(error?.type));
    if (types.some((type) => type.startsWith("RATE_LIMIT"))) return limited(headers);
    if (types.includes("NOT_FOUND")) return fail(`not found; ${NOT_FOUND}`);
    if (types.includes("FORBIDDEN") || types.includes("INSUFFICIENT_SCOPES")) {
      return fail("the token lacks a permission");
    }
    return fail("GitHub answered the query with an error", { transient: true });
  }
  if (response === undefined || status === undefined) {
    return fail("no answer from GitHub; the connection failed", { transient: true });
  }
  const sent = response.headers ?? {};
  const spent = sent["retry-after"] !== undefined || String(sent["x-ratelimit-remaining"]) === "0";
  if (status === 429 || (status === 403 && (spent || /rate limit/i.test(message)))) {
    return limited(sent);
  }
  const hint = HINTS[status];
  return fail(`HTTP ${status}${hint ? `; ${hint}` : ""}`, { transient: status >= 500 });
}

function retryAfter(headers: Headers, now: number): number {
  const stated = Number(headers["retry-after"]);
  if (stated >= 0) return Math.ceil(stated);
  const reset = Number(headers["x-ratelimit-reset"]);
  if (String(headers["x-ratelimit-remaining"]) === "0" && reset > 0) {
    return Math.max(Math.ceil(reset - now / 1000), 0);
  }
  return 60;
}

/** Whether a call failed with this HTTP status and, if given, a message like this. */
export function failedWith(thrown: unknown, status: number, message = /^/): boolean {
  const error = thrown as OctokitError;
  return error.status === status && message.test(error.message ?? "");
}
