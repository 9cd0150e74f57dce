import { readdirSync, readlinkSync, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";

import type { Environment } from "../shell/state.js";

export function tempFolder(env: Environment): string {
  return resolve(env.TMPDIR || env.TEMP || "/tmp");
}

/** Whether `path` is `folder` or lies under it. Both are absolute and normal. */
export function isWithin(path: string, folder: string): boolean {
  return path === folder || path.startsWith(folder.endsWith(sep) ? folder : folder + sep);
}

/** A path with its symlinks followed, as far as it exists. */
export function realPath(path: string, hops = 0): string {
  try {
    return realpathSync.native(path);
  } catch {
    const parent = dirname(path);
    if (parent === path) return path;
    const within = join(realPath(parent, hops), basename(path));
    const target = hops < 40 ? linkTarget(within) : undefined;
    return target === undefined ? within : realPath(resolve(dirname(within), target), hops + 1);
  }
}

/** Writing to a link whose target does not exist yet creates the target. */
function linkTarget(path: string): string | undefined {
  try {
    return readlinkSync(path);
  } catch {
    return undefined;
  }
}

/** A path relative to the root, with `/`; undefined if it is outside. */
export function projectPath(path: string, root: string): string | undefined {
  const inside = relative(root, path);
  const outside = inside === ".." || inside.startsWith(`..${sep}`) || isAbsolute(inside);
  return outside ? undefined : inside.replaceAll(sep, "/");
}

/** Whether a shell pattern matches one file name. As in Bash, `*` skips names with a leading dot. */
export function globMatches(pattern: string, name: string): boolean {
  if (name[0] === "." && pattern[0] !== ".") return false;
  const source = pattern.replace(/\[[!^]?[\w.-]+\]|\*+|[^\w]/g, (piece) => {
    if (piece[0] === "*") return ".*";
    if (piece.length > 1) return piece.replace("[!", "[^");
    return piece === "?" ? "." : `\\${piece}`;
  });
  try {
    return new RegExp(`^${source}$`, "s").test(name);
  } catch {
    return pattern === name;
  }
}

/** The existing paths that an absolute shell pattern matches, up to `limit`. */
export function expandGlob(pattern: string, limit: number): string[] {
  if (!/[*?[]/.test(pattern)) return [pattern];
  const name = basename(pattern);
  return expandGlob(dirname(pattern), limit)
    .flatMap((folder) =>
      entries(folder)
        .filter((entry) => globMatches(name, entry))
        .map((entry) => join(folder, entry)),
    )
    .slice(0, limit);
}

function entries(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}
