import type { IncomingHttpHeaders } from "node:http";

export interface Call {
  readonly method: string;
  readonly url: URL;
  /** With `%2F` and its like decoded. */
  readonly path: string;
  readonly headers: IncomingHttpHeaders;
  readonly body: Buffer;
}

export interface Answer {
  readonly status: number;
  readonly headers?: Readonly<Record<string, string>>;
  readonly body?: string | Buffer;
}

export function json(status: number, value: unknown, headers?: Answer["headers"]): Answer {
  const type = { "content-type": "application/json; charset=utf-8" };
  return { status, headers: { ...type, ...headers }, body: JSON.stringify(value) };
}

export const NOT_FOUND = json(404, { message: "Not Found" });
