import picocolors from "picocolors";

/** Colours that apply only when stdout is a terminal and `NO_COLOR` is not set. */
export const colors = picocolors.createColors(
  process.stdout.isTTY === true && !process.env.NO_COLOR,
);

/** Users' text without the control characters that a terminal would obey. Keeps tabs and lines. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu, "");
}

export function print(text: string): void {
  process.stdout.write(`${text}\n`);
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value, null, 2));
}

/** Rows in aligned columns under a bold heading. Each cell is made printable, on one line. */
export function table(
  heading: readonly string[],
  rows: readonly (readonly (string | number)[])[],
): string {
  const cells = [heading, ...rows].map((row) =>
    row.map((cell) => printable(String(cell)).replace(/\s*[\n\t]\s*/g, " ")),
  );
  const widths = heading.map((_, column) =>
    cells.reduce((width, row) => Math.max(width, row[column]?.length ?? 0), 0),
  );
  const [first = "", ...rest] = cells.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join("  ")
      .trimEnd(),
  );
  return [colors.bold(first), ...rest].join("\n");
}
