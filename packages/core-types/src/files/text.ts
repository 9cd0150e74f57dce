import { existsSync, readFileSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { NomosError } from "../errors.js";

/** Bytes as text: UTF-8, or UTF-16 when a byte order mark says so. The mark is dropped. */
export function decodeText(bytes: Buffer): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return bytes.toString("utf16le", 2);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder("utf-16be").decode(bytes);
  const marked = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  return bytes.toString("utf8", marked ? 3 : 0);
}

/** A file's text, or undefined if there is no such file. Refuses one of over `maxBytes`. */
export function readText(path: string, maxBytes = 64 * 1024 * 1024): string | undefined {
  const stat = statSync(path, { throwIfNoEntry: false });
  if (stat === undefined) return undefined;
  if (stat.isDirectory()) throw new NomosError("not_a_file", `${path} is a folder, not a file`);
  if (stat.size > maxBytes) {
    throw new NomosError("too_large", `${path} has ${stat.size} bytes; the limit is ${maxBytes}`);
  }
  return decodeText(readFileSync(path));
}

/** The nearest folder at or above `start` that holds one of `names`. */
export function findUp(start: string, ...names: string[]): string | undefined {
  for (let folder = resolve(start); ; folder = dirname(folder)) {
    if (names.some((name) => existsSync(`${folder}/${name}`))) return folder;
    if (dirname(folder) === folder) return undefined;
  }
}
