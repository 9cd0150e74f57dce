import { roleOf, type TrustedAuthors } from "./authors.js";
import { MARKER_PREFIX } from "./plain-text.js";
import type { Comment } from "./transport.js";

export type Marker =
  | { readonly kind: "request" }
  | { readonly kind: "response"; readonly request: number; readonly reply: number };

const RESPONSE = /^<!-- vrg-ruling kind=response request=([1-9][0-9]*) reply=([1-9][0-9]*) -->$/;

export function formatMarker(marker: Marker): string {
  const ids = marker.kind === "response" ? ` request=${marker.request} reply=${marker.reply}` : "";
  return `${MARKER_PREFIX} kind=${marker.kind}${ids} -->`;
}

/** A body's marker. It counts only as the last line, and only if no other line starts like one. */
export function parseMarker(body: string): Marker | { kind: "malformed" } | undefined {
  const lines = body.trimEnd().split("\n");
  const last = lines.pop() ?? "";
  const marked = (line: string) => line.startsWith(MARKER_PREFIX);
  if (!marked(last) || lines.some(marked)) return undefined;
  if (last === formatMarker({ kind: "request" })) return { kind: "request" };
  const [, request, reply] = RESPONSE.exec(last) ?? [];
  if (request === undefined) return { kind: "malformed" };
  return { kind: "response", request: Number(request), reply: Number(reply) };
}

/** A comment's marker. From anyone but the agent login, a marker is just text. */
export function markerOf(
  comment: Comment,
  authors: TrustedAuthors,
): ReturnType<typeof parseMarker> {
  return roleOf(comment.author, authors) === "agent" ? parseMarker(comment.body) : undefined;
}

/** The text above the marker of a body that has one. */
export function withoutMarker(body: string): string {
  const trimmed = body.trimEnd();
  return trimmed.slice(0, trimmed.lastIndexOf("\n") + 1).replace(/[\r\n]+$/, "");
}
