import { spawnSync } from "node:child_process";
import { createHash, type Hash } from "node:crypto";
import {
  copyFileSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  utimesSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { NomosError } from "@nomos/core-types";
import { findUp } from "@nomos/core-types/node";

/** Notes and the guard's own files change no test's result. */
const NOT_CODE = /(?:^|\/)\.phronesis\/|\.md$/i;
const NOT_CODE_PATHSPECS = [
  ":(exclude,icase)*.md",
  ":(exclude).phronesis/",
  ":(exclude)*/.phronesis/*",
];
const BUILD_OUTPUT =
  /^(?:node_modules|target|dist|build|\.\w*cache|\.build|\.venv|__pycache__|\.phronesis)$/;
const MAX_FILES_WITHOUT_GIT = 20_000;

export function isCode(path: string): boolean {
  return !NOT_CODE.test(path);
}

/** The work tree that holds a folder: its git repository, or else the project. */
export function workTreeOf(folder: string, root: string): string {
  return findUp(folder, ".git") ?? root;
}

/**
 * A hash of the working files that git does not ignore. Staging or committing them does not change
 * it, and nothing is written into the repository.
 */
export function fingerprintOf(workTree: string): string {
  const hash = createHash("sha256");
  if (existsSync(join(workTree, ".git"))) hashRepository(workTree, hash);
  else hashFolder(workTree, "", hash, { files: 0 });
  return hash.digest("hex").slice(0, 32);
}

/** The commit that is checked out; empty before the first. */
export function headOf(workTree: string): string {
  const args = ["rev-parse", "-q", "--verify", "HEAD"];
  return spawnSync("git", args, { cwd: workTree, encoding: "utf8" }).stdout?.trim() ?? "";
}

function hashRepository(workTree: string, hash: Hash): void {
  const status = git(workTree, ["status", "--porcelain", "-z", "-uall", "--no-renames"]);
  const dirty: string[] = [];
  const nested: string[] = [];
  for (const entry of status.toString().split("\0")) {
    const path = entry.slice(3);
    // The second letter compares the work tree with the index.
    if (entry === "" || entry[1] === " " || !isCode(path)) continue;
    (existsSync(join(workTree, path, ".git")) ? nested : dirty).push(path);
  }
  for (const path of nested) hash.update(path).update(fingerprintOf(join(workTree, path)));
  const list = ["ls-files", "-s", "-z", "--", ...NOT_CODE_PATHSPECS];
  if (dirty.length === 0) return void hash.update(git(workTree, list));
  const scratch = mkdtempSync(join(tmpdir(), "phronesis-"));
  try {
    const [index, copy] = [join(gitFolder(workTree), "index"), join(scratch, "index")];
    const stat = statSync(index, { throwIfNoEntry: false });
    if (stat) {
      copyFileSync(index, copy);
      // Git compares a file's time with the index's to catch an edit within the same second.
      utimesSync(copy, stat.atime, stat.mtime);
    }
    const update = [
      "update-index",
      "--add",
      "--remove",
      "--replace",
      "--info-only",
      "-z",
      "--stdin",
    ];
    git(workTree, update, copy, `${dirty.join("\0")}\0`);
    hash.update(git(workTree, list, copy));
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

function gitFolder(workTree: string): string {
  const link = join(workTree, ".git");
  if (statSync(link).isDirectory()) return link;
  return resolve(workTree, readFileSync(link, "utf8").replace("gitdir:", "").trim());
}

function git(cwd: string, args: readonly string[], index?: string, input = ""): Buffer {
  const { GIT_DIR, GIT_WORK_TREE, GIT_INDEX_FILE, ...env } = process.env;
  const result = spawnSync("git", ["--no-optional-locks", "-c", "core.splitIndex=false", ...args], {
    cwd,
    input,
    env: { ...env, ...(index && { GIT_INDEX_FILE: index }) },
    maxBuffer: 1 << 30,
    timeout: 20_000,
  });
  if (result.status === 0) return result.stdout;
  const cause = result.error?.message ?? result.stderr.toString().trim().split("\n")[0];
  throw new NomosError("git_failed", `git ${args[0]} failed in ${cwd}: ${cause}`);
}

function hashFolder(root: string, folder: string, hash: Hash, seen: { files: number }): void {
  const entries = readdirSync(join(root, folder), { withFileTypes: true });
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    const path = `${folder}/${entry.name}`;
    if (entry.isDirectory() && !BUILD_OUTPUT.test(entry.name)) hashFolder(root, path, hash, seen);
    if (!entry.isFile() || !isCode(path)) continue;
    if (++seen.files > MAX_FILES_WITHOUT_GIT) {
      throw new NomosError("too_large", `${root} is no git repository, and has over 20,000 files`);
    }
    hash.update(`${path}\0`).update(readFileSync(join(root, path)));
  }
}
