/** Colours for a terminal. */
export type Paint = Readonly<
  Record<"red" | "yellow" | "green" | "cyan" | "bold" | "dim", (text: string) => string>
>;

const same = (text: string) => text;

export const PLAIN: Paint = {
  red: same,
  yellow: same,
  green: same,
  cyan: same,
  bold: same,
  dim: same,
};

/** One line that a terminal shows and does not obey. Every character keeps its column. */
export function inert(text: string): string {
  return text.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, " ");
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
