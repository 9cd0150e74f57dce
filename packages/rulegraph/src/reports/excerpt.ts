/** Users' text on one line, without anything that a terminal would obey. */
export function oneLine(text: string): string {
  return text
    .replace(/\s+/g, " ")
    .replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, "")
    .trim();
}

/** {@link oneLine}, cut to at most `limit` characters. */
export function excerpt(text: string, limit: number): string {
  const line = oneLine(text);
  const characters = Array.from(line.slice(0, 2 * limit + 2));
  return characters.length <= limit ? line : `${characters.slice(0, limit - 1).join("")}…`;
}
