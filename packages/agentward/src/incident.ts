import * as z from "zod";
import { checked } from "./errors.js";

/** One path or several: trimmed, with blanks dropped. */
export const pathList = z
  .union([z.string(), z.array(z.string())], "must be a path or a list of paths")
  .transform((paths) =>
    [paths]
      .flat()
      .map((path) => path.trim())
      .filter(Boolean),
  );

const incidentSchema = z.object({
  incidentId: z.string("must be a string that is not blank").trim(),
  kind: z.string().trim().default("destructive"),
  paths: pathList.default([]),
  summary: z.string().default(""),
  agentId: z.string().default(""),
  timestamp: z.number().default(0),
});

const ALIASES = {
  incidentId: ["incidentId", "incident_id", "id"],
  kind: ["kind", "type"],
  paths: ["paths", "targets", "files"],
  summary: ["summary", "message"],
  agentId: ["agentId", "agent_id", "agent"],
  timestamp: ["timestamp", "ts"],
} as const;

/** An incident's fields, under their own names or their aliases. The first that is not empty wins. */
export type IncidentInput = {
  readonly [Field in keyof typeof ALIASES as (typeof ALIASES)[Field][number]]?: Field extends "paths"
    ? string | readonly string[]
    : IncidentEvent[Field];
};

function isEmpty(value: unknown): boolean {
  if (Array.isArray(value))
    return value.every((entry) => typeof entry === "string" && isEmpty(entry));
  return typeof value === "string"
    ? value.trim() === ""
    : value === undefined || value === null || value === 0;
}

/** What was destroyed, by whom and when. Immutable; the constructor throws without an id. */
export class IncidentEvent {
  readonly incidentId: string;
  readonly kind: string;
  readonly paths: readonly string[];
  readonly summary: string;
  readonly agentId: string;
  /** Seconds since the Unix epoch. */
  readonly timestamp: number;

  constructor(input: IncidentInput) {
    const given: Record<string, unknown> = Object(input);
    const fields = Object.entries(ALIASES).map(([field, names]) => [
      field,
      names.map((name) => given[name]).find((value) => !isEmpty(value)),
    ]);
    const valid = checked(incidentSchema, Object.fromEntries(fields), "invalid incident");
    this.incidentId = valid.incidentId;
    this.kind = valid.kind;
    this.paths = Object.freeze([...valid.paths]);
    this.summary = valid.summary;
    this.agentId = valid.agentId;
    this.timestamp = valid.timestamp;
    Object.freeze(this);
  }

  toJSON() {
    return {
      incident_id: this.incidentId,
      kind: this.kind,
      paths: [...this.paths],
      summary: this.summary,
      agent_id: this.agentId,
      timestamp: this.timestamp,
    };
  }
}
