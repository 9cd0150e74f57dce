import * as z from "zod";
import { parseWith, requireCount } from "../validation.js";

export const propositionRecord = z.object({
  content_id: z.string(),
  kind: z.string(),
  salience: z.number(),
  confidence: z.number().min(0).max(1),
  source: z.string(),
  session_id: z.string(),
  cycle_index: z.int().min(0),
  timestamp: z.number(),
  payload: z.record(z.string(), z.json()).default({}),
});

/** Something that an agent attended to in one cycle. The payload is any JSON object. */
export type Proposition = z.input<typeof propositionRecord>;

/** A stored proposition. Only `seq`, which rises from 1, orders rows. */
export type TraceRow = z.output<typeof propositionRecord> & { readonly seq: number };

export function toRow(proposition: Proposition, seq: number): TraceRow {
  const row = parseWith(propositionRecord, proposition, "proposition");
  return { seq, ...row, payload: structuredClone(proposition.payload ?? {}) };
}

export function lastRows(rows: readonly TraceRow[], limit: number): TraceRow[] {
  requireCount(limit, "a limit");
  return structuredClone(rows.slice(Math.max(0, rows.length - limit)));
}
