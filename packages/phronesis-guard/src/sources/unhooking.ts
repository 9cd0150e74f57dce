import { statSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import type { FileView } from "@nomos/core-types";
import { readText } from "@nomos/core-types/node";
import { switchesHooksOff, wiredHooks } from "@nomos/phronesis-hosts/settings";

/** Whether a change to a host's settings would stop the host from calling the guard as it does. */
export function removesHooks({ absolutePath, text, deleted }: FileView): boolean {
  if (statSync(absolutePath, { throwIfNoEntry: false })?.isDirectory()) return deleted === true;
  const before = readText(absolutePath) ?? "";
  if (switchesHooksOff(text ?? "") && !switchesHooksOff(before)) return true;
  if (absolutePath.endsWith(".toml")) return false;
  const had = hooksIn(before);
  const has = hooksIn(text ?? "");
  return had.some((hook) => !has.some((kept) => isDeepStrictEqual(kept, hook)));
}

function hooksIn(text: string) {
  try {
    return wiredHooks(text, "");
  } catch {
    // A host runs no hook from a file that it cannot read.
    return [];
  }
}
