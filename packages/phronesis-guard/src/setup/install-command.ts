import { existsSync } from "node:fs";
import { join } from "node:path";
import { readText } from "@nomos/core-types/node";

/** The way to get the CLI while it is on no registry. */
export const DEFAULT_INSTALL_COMMAND =
  "npm run pack phronesis-cli && npm install --global ./tarballs/phronesis-cli.tgz # in a clone of Nomos";

const LOCKFILES = {
  "pnpm-lock.yaml": "pnpm",
  "yarn.lock": "yarn",
  "bun.lock": "bun",
  "bun.lockb": "bun",
};

/** What a teammate without phronesis should run: the project's own install, if that brings it. */
export function installCommandFor(root: string): string {
  if (!dependsOnCli(root)) return DEFAULT_INSTALL_COMMAND;
  const manager = Object.entries(LOCKFILES).find(([name]) => existsSync(join(root, name)))?.[1];
  return `${manager ?? "npm"} install`;
}

function dependsOnCli(root: string): boolean {
  try {
    const manifest = JSON.parse(readText(join(root, "package.json")) ?? "{}");
    const all = {
      ...manifest.dependencies,
      ...manifest.devDependencies,
      ...manifest.optionalDependencies,
    };
    return "nomos" in all || "@nomos/phronesis-cli" in all;
  } catch {
    // A broken manifest installs nothing.
    return false;
  }
}
