/** Milliseconds since the Unix epoch. `Date.now` is one. */
export type Clock = () => number;

const UNIT_SECONDS: Readonly<Record<string, number>> = {
  s: 1,
  m: 60,
  h: 3600,
  d: 86400,
  w: 604800,
};

/** The seconds in `90s`, `30m`, `2h`, `7d` or `2w`; undefined for any other text. */
export function durationSeconds(text: string): number | undefined {
  const [, amount, unit = ""] = /^(\d{1,9})([smhdw])$/.exec(text.trim().toLowerCase()) ?? [];
  const scale = UNIT_SECONDS[unit];
  return scale === undefined ? undefined : Number(amount) * scale;
}
