import { DECISIONS, isItemId } from "./items.js";
import { SECURITY_LINE } from "./render.js";

/** An answer to an item. `security` is undefined where its wording fits both sorts of item. */
interface Answer {
  readonly id: string;
  readonly security: boolean | undefined;
}

function itemLines(text: string): { id: string; rest: string }[] {
  return text.split("\n").flatMap((line) => {
    const colon = line.indexOf(": ");
    const id = line.slice(0, Math.max(colon, 0));
    return isItemId(id) ? [{ id, rest: line.slice(colon + 2).trim() }] : [];
  });
}

/** The items that a reply seems to answer. Replies have no grammar, so this serves warnings only. */
export function answersIn(reply: string): Answer[] {
  return itemLines(reply).map(({ id, rest }) => ({
    id,
    security: DECISIONS.some((decision) => decision === rest) ? undefined : false,
  }));
}

/** One warning for each way in which the answers' IDs or flags differ from the request's. */
export function itemMismatches(requestText: string, answers: readonly Answer[]): string[] {
  const asked = new Map(itemLines(requestText).map(({ id, rest }) => [id, rest === SECURITY_LINE]));
  const answered = new Set(answers.map(({ id }) => id));
  const reflagged = answers.filter(
    ({ id, security }) => security !== undefined && asked.get(id) === !security,
  );
  const groups: [string, string[]][] = [
    ["items of the request with no answer", [...asked.keys()].filter((id) => !answered.has(id))],
    ["items that are not in the request", [...answered].filter((id) => !asked.has(id))],
    ["items whose security flag differs from the request's", reflagged.map(({ id }) => id)],
  ];
  return groups
    .filter(([, ids]) => ids.length > 0)
    .map(([label, ids]) => `${label}: ${ids.join(", ")}`);
}
