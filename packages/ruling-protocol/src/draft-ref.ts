import type { Issue } from "./issue.js";

export const DRAFT_FILE = "reply.md";
export const DRAFT_MODE = "100644";

/** The name of a draft's ref, without `refs/`. */
export function draftRef(issue: Issue, request: number): string {
  return `vergil/ruling-draft/${issue.number}/${request}`;
}
