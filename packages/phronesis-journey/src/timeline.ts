import { type JournalRecord, journalPath } from "./journal/record.js";
import { Tail } from "./journal/tail.js";

/** The newest calls of a project's journal, oldest first; of one session, if that is given. */
export function readTimeline(
  folder: string,
  { limit = 50, session }: { readonly limit?: number; readonly session?: string | undefined } = {},
): JournalRecord[] {
  return Tail.read(journalPath(folder), (tail) => {
    const records: JournalRecord[] = [];
    for (const record of tail.records(session ?? "")) {
      if (records.length >= limit) break;
      if (session === undefined || record.sid === session) records.push(record);
    }
    return records.reverse();
  });
}
