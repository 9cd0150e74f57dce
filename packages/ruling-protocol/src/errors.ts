import { NomosError } from "@nomos/core-types";

/** A refusal or a failure. Its message never holds a refused value, a token or a comment. */
export class RulingError extends NomosError {}

/** The name of a turn check. */
export type Check = "deleted" | "request-author" | "marker" | "edited" | "turn" | "reply-text";

/** The round cannot be trusted. The agent stops, and the human starts again on a fresh issue. */
export class FatalCheckError extends RulingError {
  readonly check: Check;
  readonly comment: number;
  readonly detail: string;

  constructor(check: Check, comment: number, detail: string) {
    super("fatal_check", `fatal check '${check}' on comment ${comment}: ${detail}`);
    this.check = check;
    this.comment = comment;
    this.detail = detail;
  }
}

/** Another request is open on the issue, so this one does not stand. */
export class RequestOpenError extends RulingError {
  readonly request: number;

  constructor(request: number, message: string) {
    super("request_open", message);
    this.request = request;
  }
}

/** A call to the host failed, or its answer was not whole. */
export class TransportError extends RulingError {
  /** Whether the same call may work later. */
  readonly transient: boolean;
  /** How long a rate limit asks the caller to wait. */
  readonly retryAfterSeconds: number | undefined;

  constructor(message: string, retry: { transient?: boolean; retryAfterSeconds?: number } = {}) {
    super("transport", message);
    this.transient = retry.transient ?? retry.retryAfterSeconds !== undefined;
    this.retryAfterSeconds = retry.retryAfterSeconds;
  }
}
