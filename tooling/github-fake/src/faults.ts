import type { ServerResponse } from "node:http";
import { type Answer, json } from "./exchange.js";

/** What a fault can do with a call. */
interface Exchange {
  readonly response: ServerResponse;
  /** Carries the call out. */
  apply(): Promise<Answer>;
  /** Carries the call out only after the next one has been answered. */
  postpone(): void;
}

export function send(response: ServerResponse, { status, headers, body }: Answer): void {
  response.writeHead(status, headers).end(body);
}

const BAD_GATEWAY = json(502, { message: "Server Error" });

/** `before` and `after` say whether the fault strikes before or after the call takes effect. */
export const FAULTS = {
  "lost-before": async ({ response }) => void response.destroy(),
  "lost-after": async ({ response, apply }) => {
    await apply();
    response.destroy();
  },
  late: async ({ response, postpone }) => {
    postpone();
    response.destroy();
  },
  "5xx-before": async ({ response }) => send(response, BAD_GATEWAY),
  "5xx-after": async ({ response, apply }) => {
    await apply();
    send(response, BAD_GATEWAY);
  },
  "silent-before": async () => {},
  "silent-after": async ({ apply }) => void (await apply()),
  "cut-off": async ({ response, apply }) => {
    const { body = "", ...rest } = await apply();
    const half = Buffer.from(body).subarray(0, body.length >> 1);
    // Half a JSON document in a well-framed answer is what a client can mistake for a result.
    if (typeof body === "string") return send(response, { ...rest, body: half });
    response.writeHead(rest.status, rest.headers).write(half, () => response.destroy());
  },
  "rate-limit": async ({ response }) =>
    send(response, json(403, { message: "API rate limit exceeded" }, { "retry-after": "1" })),
  moved: async ({ response }) =>
    send(response, json(301, { message: "Moved Permanently" }, { location: "/user" })),
} satisfies Record<string, (exchange: Exchange) => Promise<void>>;

export type FaultKind = keyof typeof FAULTS;

export interface Fault {
  /** A named fault, or an answer to give in place of the real one. */
  readonly kind: FaultKind | Answer;
  /** A pattern for `METHOD /path`. By default, every call. */
  readonly match?: string;
  /** How many matching calls pass first. */
  readonly skip?: number;
  /** How many calls it strikes. By default, one. */
  readonly times?: number;
}
