import { tokensIn } from "./tokens.js";

const NAME = String.raw`[\w.-]{0,40}(?:token|secret|passw(?:or)?d|pass(?:phrase)?\b|_pwd|(?:api|access|private|secret)[_-]?key|_key\b|credentials?)[\w.-]{0,40}`;
const VALUE = String.raw`(?:"([^"\n]+)"|'([^'\n]+)'|([^\s"'&;|]+))`;

/** Where commands carry a secret that has no form of its own. The last group that is set holds it. */
const CARRIERS = [
  String.raw`\b${NAME}\\?["']?\s*(?:=|:\s*(?=\\?["'])|: )\\?${VALUE}`,
  String.raw`(?:--|\bset\s+)${NAME}\s+(?!-)${VALUE}`,
  String.raw`:\/\/[^\s:/@]*:([^\s/]+)@`,
  String.raw`\b(?:bearer|authorization:\s*(?:basic|token)?)\s+(?!bearer)([^\s"']+)`,
  String.raw`\s(?:-u|--user)[\s=]*["']?[^\s:"']+:([^\s"']+)`,
  String.raw`\b(?:mysql\w*|mariadb[\w-]*)\b[^\n;|&]{0,200}?\s-p${VALUE}`,
  String.raw`\b(?:sshpass|login|mongo\w*|sqlcmd)\b[^\n;|&]{0,200}?\s-p\s*${VALUE}`,
  String.raw`\b(?:redis|valkey)-cli\b[^\n;|&]{0,200}?\s-a\s+${VALUE}`,
  String.raw`\b(?:echo|printf)\s+${VALUE}\s*\|[^\n;|&]{0,200}?(?:--password-stdin|--with-token|sudo\s+-S)`,
  String.raw`\b(?:identified\s+by|password)\s+'([^'\n]+)'`,
  String.raw`\b(eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]+)`,
];

/** Every carrier holds one of these, and most texts none. Compiling the carriers takes 3 ms. */
const MARKS =
  "token secret pass _pwd key credential :// bearer authorization -u mysql mariadb login mongo sqlcmd -cli sudo identified eyj".split(
    " ",
  );

/** The tokens and passwords that a command line seems to hold. */
export function secretsIn(text: string): string[] {
  const lower = text.toLowerCase();
  const carried = (MARKS.some((mark) => lower.includes(mark)) ? CARRIERS : []).flatMap((carrier) =>
    [...text.matchAll(new RegExp(carrier, "gi"))].flatMap((match) => match.findLast(Boolean) ?? []),
  );
  // `$TOKEN` only names a secret.
  const literal = carried.filter((value) => !/^\$[({A-Za-z_]/.test(value));
  const all = new Set([...tokensIn(text).map((token) => token.text), ...literal]);
  return [...all].sort((a, b) => b.length - a.length);
}

/** A text without its own secrets, or those `known` from the command that it was made from. */
export function redactSecrets(text: string, known: readonly string[] = []): string {
  let safe = text;
  for (const secret of [...known, ...secretsIn(text)]) {
    safe = safe.replaceAll(secret, "[redacted]");
    // A text that was cut short may end in the start of one.
    const cut = safe.lastIndexOf(secret.slice(0, 4));
    const end = safe.indexOf("…", cut);
    if (cut >= 0 && end > 0 && secret.startsWith(safe.slice(cut, end))) {
      safe = `${safe.slice(0, cut)}[redacted]${safe.slice(end)}`;
    }
  }
  return safe;
}
