import * as z from "zod";
import { AppendOnlyFile, type JsonLinesOptions } from "../append-only-file.js";
import { parseWith } from "../validation.js";
import { lastRows, type Proposition, type TraceRow, toRow } from "./proposition.js";
import type { TraceStore } from "./trace.js";

const envelope = z.object({
  version: z.literal(1, "this release reads only version 1"),
  seq: z.int().min(1),
});

/** A trace in a file, one row to a line, which the processes of one machine may share. */
export class JsonLinesTraceStore implements TraceStore {
  readonly #rows: TraceRow[] = [];
  readonly #file: AppendOnlyFile;

  /** The file and its folder are made by the first append. */
  constructor(path: string, options: JsonLinesOptions = {}) {
    this.#file = new AppendOnlyFile(path, options, (line) => {
      this.#rows.push(toRow(line as Proposition, parseWith(envelope, line, "row").seq));
    });
  }

  async append(proposition: Proposition): Promise<number> {
    this.#file.append(() => ({ version: 1, ...toRow(proposition, this.#lastSeq + 1) }));
    return this.#lastSeq;
  }

  async loadRecent(limit: number): Promise<TraceRow[]> {
    this.#file.catchUp();
    return lastRows(this.#rows, limit);
  }

  get #lastSeq(): number {
    return this.#rows.at(-1)?.seq ?? 0;
  }
}
