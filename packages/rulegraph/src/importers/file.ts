import { parse } from "node:path";
import { RulegraphError } from "../errors.js";
import type { RuleNode } from "../model.js";
import { importFromText } from "./bullets.js";
import { type ImportOptions, readRulebook } from "./rulebook.js";
import { importMarkdown } from "./sections.js";

export interface FileImportOptions extends ImportOptions {
  /** A rule for each heading, as `importMarkdown` makes, and not for each list item. */
  readonly sections?: boolean;
}

/** Imports a file. `source` is the file's name without its extension unless given. */
export function importFromFile(
  path: string,
  { sections = false, source = parse(path).name, defaultType }: FileImportOptions = {},
): RuleNode[] {
  const text = readRulebook(path);
  try {
    return (sections ? importMarkdown : importFromText)(text, { source, defaultType });
  } catch (cause) {
    if (!(cause instanceof RulegraphError)) throw cause;
    throw new RulegraphError(cause.code, `${path}: ${cause.message}`, { cause });
  }
}
