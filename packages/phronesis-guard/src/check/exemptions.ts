import type { FileView } from "@nomos/core-types";
import { commentsOnly, extensionOf } from "@nomos/phronesis-facts";
import type { Hit } from "./novelty.js";

/** Attributes and decorators may stand between a comment and what it is about. */
const ANNOTATION = /^\s*(?:#\[|@)/;

/**
 * The hits that the file does not excuse. For a `doc_excepted` rule, that takes a `///` comment
 * above the hit, or `phronesis-allow: <id> <reason>` in a comment on its line, above it, or at
 * the top of the file.
 */
export function withoutExempt(hits: readonly Hit[], file: FileView): readonly Hit[] {
  const { text } = file;
  if (text === undefined || !hits.some((hit) => hit.match.label.docExcepted)) return hits;
  const lines = text.split("\n");
  const comments = commentsOnly(text, file.language ?? extensionOf(file.path))
    .split("\n")
    .map((line) => line.replace(/^\s*;?\s*/, "").trim());
  const isComment = (at: number) => comments[at] !== "" && lines[at]?.trim() === comments[at];
  const allows = (at: number, id: string) =>
    /phronesis-allow:\s*([^\s,]+(?:\s*,\s*[^\s,]+)*)/i
      .exec(comments[at] ?? "")?.[1]
      ?.split(/\s*,\s*/)
      .includes(id) === true;
  const firstCode = lines.findIndex((line, at) => line.trim() !== "" && !isComment(at));
  const leading = lines.slice(0, firstCode < 0 ? lines.length : firstCode);
  return hits.filter(({ match: { label }, site }) => {
    if (!label.docExcepted) return true;
    const line = (site?.line ?? 0) - 1;
    if (allows(line, label.id) || leading.some((_, at) => allows(at, label.id))) return false;
    for (let at = line - 1; at >= 0 && (isComment(at) || ANNOTATION.test(lines[at] ?? "")); at--) {
      if (allows(at, label.id) || comments[at]?.startsWith("///")) return false;
    }
    return true;
  });
}
