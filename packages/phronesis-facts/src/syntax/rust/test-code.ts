import { existsSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import type { FileView } from "@nomos/core-types";
import { rustTestItems } from "../../text/rust-tests.js";

/** Makes a test for the offsets of a Rust file that only tests compile. */
export function testCode(file: FileView, text: string): (offset: number) => boolean {
  if (isTestModule(file)) return () => true;
  const items = rustTestItems(text);
  return (offset) => items.some(([start, end]) => offset >= start && offset < end);
}

/**
 * Whether a module above the file is declared as `#[cfg(test)] mod name;`. A module that nothing
 * declares yet goes by its name, since the file is often written before its declaration.
 */
function isTestModule({ path, absolutePath }: FileView): boolean {
  const segments = path.replace(/(?:\/mod)?\.rs$/i, "").split("/");
  const base = absolutePath.slice(0, absolutePath.length - path.length);
  const source = segments.lastIndexOf("src");
  for (let depth = segments.length - 1; source >= 0 && depth > source; depth--) {
    const name = segments[depth] ?? "";
    if (!/^\w+$/.test(name)) continue;
    const folder = base + posix.join(...segments.slice(0, depth));
    const parents = depth === source + 1 ? ["/lib.rs", "/main.rs"] : ["/mod.rs", ".rs"];
    const gated = parents.flatMap((parent) => declarations(folder + parent, name));
    if (gated.length > 0 ? gated.every(Boolean) : /(?:^|_)tests?$/.test(name)) return true;
  }
  return false;
}

let last: { text: string; items: [number, number][] } | undefined;

/** For each declaration of a module in a file, whether it is for tests only. */
function declarations(path: string, name: string): boolean[] {
  const text = readable(path);
  const declaration = new RegExp(String.raw`^[^/\n]*?\bmod\s+${name}\s*;`, "gm");
  return [...text.matchAll(declaration)].map((match) => {
    if (last?.text !== text) last = { text, items: rustTestItems(text) };
    const offset = match.index + match[0].length - 1;
    return last.items.some(([start, end]) => offset >= start && offset < end);
  });
}

function readable(path: string): string {
  try {
    return existsSync(path) ? readFileSync(path, "utf8") : "";
  } catch {
    return "";
  }
}
