import type { Env } from "markdown-it";
import { markdown } from "./rulebook.js";

const LABEL = String.raw`[^\][]*`;
const BRACKETS = new RegExp(
  [
    // A code span, an escape or a subscript such as a[0][1]: all stay as they are.
    String.raw`\x60+[^\x60]*\x60+|\\.|(?<=[A-Za-z0-9_)])(?:\[${LABEL}\])+(?!\()`,
    String.raw`!?\[(?<link>${LABEL})\]\((?:[^()]|\([^()]*\))*\)`,
    String.raw`\[(?<first>${LABEL})\](?:\[(?<second>${LABEL})\])?`,
  ].join("|"),
  "g",
);

/** Takes each `[tag]` out of a line of Markdown, and reduces its links to their labels. */
export function splitTags(content: string, env: Env): { text: string; tags: string[] } {
  const tags: string[] = [];
  const text = content.replace(
    BRACKETS,
    (found, link?: string, first?: string, second?: string) => {
      if (first === undefined) return link ?? found;
      if (env.references?.[markdown.utils.normalizeReference(second || first)]) return first;
      const named = [first, second ?? ""].filter((tag) => tag.trim() !== "");
      tags.push(...named);
      return named.length > 0 ? "" : found;
    },
  );
  return { text: text.trim(), tags };
}
