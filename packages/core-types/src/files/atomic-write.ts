import {
  closeSync,
  fchmodSync,
  fsyncSync,
  mkdirSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";

export interface WriteOptions {
  /** Permissions of a new file. An existing file keeps its own. */
  readonly mode?: number;
  /** Flush to the disk before replacing. On unless the file can be made again. */
  readonly durable?: boolean;
}

/** Replaces a file so that a reader sees the old or the new, never a part. Follows a symlink. */
export function writeAtomic(
  path: string,
  data: string | Uint8Array,
  { mode, durable = true }: WriteOptions = {},
): void {
  const existing = statSync(path, { throwIfNoEntry: false });
  const target = existing ? realpathSync.native(path) : path;
  if (!existing) mkdirSync(dirname(target), { recursive: true });
  const draft = `${target}.${process.pid}-${Math.random().toString(36).slice(2)}.tmp`;
  try {
    const fd = openSync(draft, "wx", mode);
    try {
      if (existing) fchmodSync(fd, existing.mode);
      writeFileSync(fd, data);
      if (durable) fsyncSync(fd);
    } finally {
      closeSync(fd);
    }
    renameSync(draft, target);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}
