import { type ItemOfKind, parseItems } from "../items.js";
import { requireFile } from "./text-file.js";

/** Reads an items file of at most 1 MiB. */
export function readItems<Kind extends keyof ItemOfKind>(
  kind: Kind,
  path: string,
): ItemOfKind[Kind][] {
  return parseItems(kind, requireFile(path), path);
}
