import { join } from "node:path";
import type { Host } from "@nomos/phronesis-hosts";
import {
  unwireHooks,
  unwireServer,
  type Wiring,
  wiredHooks,
  wireHooks,
  wireServer,
} from "@nomos/phronesis-hosts/settings";
import { type Draft, stored } from "./draft.js";
import { serverCommand } from "./launcher.js";

/** For each file that taking our entries out would not restore: its text before and after that. */
type Originals = Record<string, { readonly original: string; readonly stripped: string | null }>;

/** The settings files of the hosts under one folder, which is a project's root or the home. */
export class HostFiles {
  private readonly originals: Originals;
  private readonly record: string;

  constructor(
    private readonly draft: Draft,
    private readonly base: string,
    folder: string,
  ) {
    this.record = join(folder, "wired.json");
    this.originals = readOriginals(draft.read(this.record));
  }

  wireHooks(name: string, host: Host, wiring: Wiring): void {
    this.change(name, (text, path) => wireHooks(text, path, host, wiring));
  }

  wireServer(name: string): void {
    this.change(name, (text, path) => wireServer(text, path, serverCommand));
  }

  /** Takes our entries out of a file, and removes it if they were all that it held. */
  unwire(name: string, { server }: { readonly server: boolean }): void {
    const path = join(this.base, name);
    const text = this.draft.read(path);
    const stripped = text === undefined ? text : strip(text, path, server);
    if (stripped === text || (stripped === null && text !== undefined && isEmpty(text))) return;
    const kept = this.originals[name];
    this.draft.write(path, (kept?.stripped === stripped ? kept?.original : stripped) ?? undefined);
    this.draft.write(this.record, undefined);
  }

  private change(name: string, edit: (text: string, path: string) => string): void {
    const path = join(this.base, name);
    const before = stored(path);
    const after = edit(this.draft.read(path) ?? "", path);
    this.draft.write(path, after);
    const ours = (text: string) => text.includes("phronesis") || text.includes("phr-mcp");
    if (before === undefined || (ours(before) && strip(before, path, true) !== before)) return;
    const stripped = strip(after, path, true);
    if (stripped === before) return;
    this.originals[name] = { original: before, stripped };
    this.draft.write(this.record, `${JSON.stringify({ version: 1, files: this.originals })}\n`);
  }
}

function strip(text: string, path: string, server: boolean): string | null {
  const hooked = !path.endsWith(".toml") && wiredHooks(text, path).length > 0;
  const unhooked = hooked ? unwireHooks(text, path) : text;
  const rest = server ? unwireServer(unhooked, path) : unhooked;
  return isEmpty(rest) ? null : rest;
}

function isEmpty(text: string): boolean {
  return /^\s*(?:\{\s*\}\s*)?$/.test(text);
}

function readOriginals(text: string | undefined): Originals {
  try {
    const { version, files } = JSON.parse(text ?? "{}");
    return version === 1 ? { ...files } : {};
  } catch {
    // Our entries still come out; only an empty container of the user's may go with them.
    return {};
  }
}
