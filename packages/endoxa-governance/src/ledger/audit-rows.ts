/** One row of a host's audit log. */
export interface AuditRow {
  readonly id?: string | number | null | undefined;
  /** Epoch seconds, a `Date` or ISO 8601 text. */
  readonly timestamp?: unknown;
  readonly event_type?: string | null | undefined;
  /** An object, or the JSON text of one. */
  readonly payload?: unknown;
}

export type Fields = Readonly<Record<string, unknown>>;

const ISO_TIME = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?)(Z|[+-]\d\d:?\d\d)?)?$/i;

export function asFields(value: unknown): Fields | undefined {
  const isObject = typeof value === "object" && value !== null && !Array.isArray(value);
  return isObject ? (value as Fields) : undefined;
}

/** A row's payload; undefined if it is unreadable. */
export function payloadOf(row: AuditRow): Fields | undefined {
  const payload = asFields(row)?.payload;
  if (typeof payload !== "string") return asFields(payload);
  try {
    return asFields(JSON.parse(payload));
  } catch {
    return undefined;
  }
}

/** A time as epoch seconds; null if it is none. Text without a zone is read as UTC. */
export function epochSeconds(time: unknown): number | null {
  let seconds = Number.NaN;
  if (typeof time === "number") {
    seconds = time;
  } else if (time instanceof Date) {
    seconds = time.getTime() / 1000;
  } else if (typeof time === "string") {
    const [, day, clock = "00:00", zone = "Z"] = ISO_TIME.exec(time.trim()) ?? [];
    if (day !== undefined) seconds = Date.parse(`${day}T${clock}${zone.toUpperCase()}`) / 1000;
  }
  return Number.isFinite(seconds) ? seconds : null;
}

/** An id as text; undefined if it is missing or blank. */
export function asId(value: unknown): string | undefined {
  if (typeof value === "number") return String(value);
  return typeof value === "string" && value.trim() !== "" ? value : undefined;
}

export function asProbability(value: unknown): number | undefined {
  return typeof value === "number" && value >= 0 && value <= 1 ? value : undefined;
}
