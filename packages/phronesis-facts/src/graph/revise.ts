import { DERIVED } from "./derived.js";
import { edgesIn, formatEdges } from "./edges.js";
import { Linker } from "./linker.js";
import { memoised, Tree } from "./modules/layout.js";
import type { Outline } from "./outline.js";
import { EMPTY_OUTLINE, readOutline } from "./outlines/read.js";
import { digest, languageOfSource } from "./sources.js";
import type { FileRecord, Stored } from "./store.js";

/** A file's new state, or nothing if it is gone. */
export type Revision = Pick<FileRecord, "stamp" | "hash" | "outline"> | undefined;

const UNLINKED = { module: "", unresolved: 0, edges: "", consulted: "[]" };

export function revisionOf(path: string, text: string, stamp = ""): Revision {
  return { stamp, hash: digest(text), outline: JSON.stringify(readOutline(path, text)) };
}

export function linkerOf(root: string, files: ReadonlyMap<string, FileRecord>): Linker {
  return new Linker(
    new Tree(root, new Set(files.keys())),
    memoised((path): Outline => JSON.parse(files.get(path)?.outline ?? "null") ?? EMPTY_OUTLINE),
    (path) => files.get(path)?.module ?? "",
  );
}

/**
 * The graph after some files have changed. A file is linked again only if it changed, or if a file
 * that it consulted offers other names now. A new file or manifest can change where any import
 * leads, so then all are linked, from the outlines in hand.
 */
export function revise(
  root: string,
  before: Stored,
  revisions: ReadonlyMap<string, Revision>,
): Stored {
  let files = new Map(before.files);
  const relink = new Set(revisions.keys());
  let reshaped = false;
  for (const [path, revision] of revisions) {
    const old = files.get(path);
    if (revision) files.set(path, { ...UNLINKED, ...old, ...revision });
    else files.delete(path);
    reshaped ||= !old || !revision || !languageOfSource(path);
    if (reshaped || !old || !revision) continue;
    const renamed = surfaceOf(old.outline) !== surfaceOf(revision.outline);
    for (const other of dependantsOf(path, files, renamed)) relink.add(other);
  }
  if (reshaped) files = new Map([...files].sort(([a], [b]) => (a < b ? -1 : 1)));
  const linker = linkerOf(root, files);
  for (const [path, module] of reshaped ? linker.modules() : []) {
    files.set(path, { ...(files.get(path) as FileRecord), module });
  }
  for (const path of reshaped ? [...files.keys()] : relink) {
    const { edges, unresolved, consulted } = linker.link(path);
    const linked = { edges: formatEdges(edges), unresolved, consulted: JSON.stringify(consulted) };
    files.set(path, { ...(files.get(path) as FileRecord), ...linked });
  }
  const touched = (relation: string) =>
    [...relink].some((path) => {
      const [old, now] = [before.files, files].map((all) =>
        formatEdges(edgesIn(all.get(path)?.edges ?? "", relation)),
      );
      return old !== now;
    });
  const derived = Object.entries(DERIVED).map(([name, { from, derive }]) => {
    if (!reshaped && !from.some(touched)) return [name, before.derived[name] ?? ""];
    const text = [...files.values()].map((record) => record.edges).join("");
    return [name, formatEdges(derive((relation) => edgesIn(text, relation)))];
  });
  return { generation: before.generation + 1, files, derived: Object.fromEntries(derived) };
}

/** What other files can see of an outline. */
function surfaceOf(outline: string): string {
  const { functions, imports }: Outline = JSON.parse(outline);
  return JSON.stringify([
    functions.flatMap(({ name, hidden, nameless }) => (nameless ? [] : [name, hidden])),
    imports.flatMap((entry) => (entry.as ? { ...entry, line: 0 } : [])),
  ]);
}

function* dependantsOf(path: string, files: ReadonlyMap<string, FileRecord>, renamed: boolean) {
  const language = languageOfSource(path);
  // A Rust file says which of the modules below it only tests compile.
  const below = language === "rust" ? path.replace(/(?:\/(?:lib|main|mod))?\.rs$/, "/") : undefined;
  if (!renamed && below === undefined) return;
  const quoted = JSON.stringify(path);
  for (const [other, { consulted }] of files) {
    // Swift's files see each other without an import.
    const sees =
      language === "swift" ? languageOfSource(other) === language : consulted.includes(quoted);
    if ((renamed && sees) || (below !== undefined && other.startsWith(below))) yield other;
  }
}
