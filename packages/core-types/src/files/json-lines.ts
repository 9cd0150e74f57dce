import { closeSync, fstatSync, fsyncSync, mkdirSync, openSync, readSync, writeSync } from "node:fs";
import { dirname } from "node:path";
import { codeOf, NomosError } from "../errors.js";

const NEWLINE = 0x0a;

/**
 * Appends one record in a single write, and returns the file's new size. A line torn by an
 * earlier writer is closed first, so that it costs no other record.
 */
export function appendJsonLine(
  path: string,
  record: unknown,
  { durable = false }: { readonly durable?: boolean } = {},
): number {
  const fd = openToAppend(path);
  try {
    const { size } = fstatSync(fd);
    const last = new Uint8Array(1);
    const torn = size > 0 && readSync(fd, last, 0, 1, size - 1) === 1 && last[0] !== NEWLINE;
    const line = `${torn ? "\n" : ""}${JSON.stringify(record)}\n`;
    const written = writeSync(fd, line);
    if (written < Buffer.byteLength(line)) {
      throw new NomosError("short_write", `${path}: only part of a record fitted on the disk`);
    }
    if (durable) fsyncSync(fd);
    return size + written;
  } finally {
    closeSync(fd);
  }
}

function openToAppend(path: string): number {
  try {
    return openSync(path, "a+");
  } catch (error) {
    if (codeOf(error) !== "ENOENT") throw error;
    mkdirSync(dirname(path), { recursive: true });
    return openSync(path, "a+");
  }
}

/**
 * The records of a file, newest first, read only as far as the caller goes. A line that is not
 * JSON gives undefined; blank lines and a missing file give nothing.
 */
export function* readJsonLinesFromEnd(path: string): Generator<unknown, void> {
  for (const line of readLinesFromEnd(path)) {
    const text = line.trim();
    if (text === "") continue;
    let record: unknown;
    try {
      record = JSON.parse(text);
    } catch {
      record = undefined;
    }
    yield record;
  }
}

function* readLinesFromEnd(path: string): Generator<string, void> {
  let fd: number;
  try {
    fd = openSync(path, "r");
  } catch (error) {
    if (codeOf(error) === "ENOENT") return;
    throw error;
  }
  try {
    let position = fstatSync(fd).size;
    let carried = Buffer.alloc(0);
    for (let step = 4096; position > 0; step = Math.min(step * 4, 1 << 20)) {
      const length = Math.min(step, position);
      position -= length;
      const block = Buffer.alloc(length + carried.length);
      readSync(fd, block, 0, length, position);
      block.set(carried, length);
      const start = position === 0 ? 0 : block.indexOf(NEWLINE) + 1;
      const whole = position === 0 || start > 0;
      carried = whole ? block.subarray(0, start) : block;
      if (whole) yield* block.toString("utf8", start).split("\n").reverse();
    }
  } finally {
    closeSync(fd);
  }
}
