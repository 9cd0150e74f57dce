/** Actions that can destroy or send something. */
export const DEFAULT_HIGH_RISK_ACTIONS: readonly string[] = Object.freeze(
  `chmod chown delete destroy drop exec force_push format git_push_force kubectl_delete mass_delete
  migrate_down rm send_email shell terraform_destroy truncate unlink wipe write_production`.split(
    /\s+/,
  ),
);

/** Other names for the same harm, which are always matched too. */
export const EXTENDED_HIGH_RISK_ACTIONS: readonly string[] = Object.freeze(
  `bash deploy edit_file erase eval execute git_clean kill move_file overwrite purge remove
  reset_hard revoke rmdir run_command sh sudo terminate write_file`.split(/\s+/),
);

export interface HighRiskOptions {
  /** More entries, matched like the built-in ones. */
  readonly extra?: readonly string[];
  /** Exact names that are never high-risk, such as `date_format`. */
  readonly safeActions?: readonly string[];
  /** Exact names. If given, these are safe and every other action is high-risk. */
  readonly allowOnly?: readonly string[];
}

const CAMEL_BREAK = /(?<=[\p{Ll}\p{N}])(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})/gu;

/** How a command says `--force` without the word: `-f`, `-uf`, or a refspec such as `+main`. */
const SHORT_FORCE = /\s(?:-[a-z]{0,4}f[a-z]{0,4}(?![\w-])|\+[a-z])/i;

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

function brokenWordsOf(text: string): string[] {
  return wordsOf(text.normalize("NFKC").replace(CAMEL_BREAK, " "));
}

/** Whether a tool name or command holds every word of some high-risk entry, in any order. */
export function isHighRiskAction(
  action: string,
  { extra = [], safeActions = [], allowOnly }: HighRiskOptions = {},
): boolean {
  const name = action.trim();
  const isNamedIn = (names: readonly string[]) => names.some((safe) => safe === name);
  if (name === "" || isNamedIn(safeActions)) return false;
  if (allowOnly) return !isNamedIn(allowOnly);
  const pool = new Set(wordsOf(name.normalize("NFKC")).concat(brokenWordsOf(name)));
  if (SHORT_FORCE.test(name)) pool.add("force");
  return DEFAULT_HIGH_RISK_ACTIONS.concat(EXTENDED_HIGH_RISK_ACTIONS, extra)
    .map(brokenWordsOf)
    .some((words) => words.length > 0 && words.every((word) => pool.has(word)));
}
