import { buffer } from "node:stream/consumers";
import { messageOf, NomosError } from "@nomos/core-types";
import { decodeText, readText } from "@nomos/core-types/node";

/** The text of a file, or of stdin for `-`. */
export async function readInput(file: string): Promise<string> {
  const text = file === "-" ? decodeText(await buffer(process.stdin)) : readText(file);
  if (text === undefined) throw new NomosError("no_such_file", `${file}: there is no such file`);
  return text;
}

/** Runs `read`, and puts the file's name before any complaint about its contents. */
export function inFile<T>(file: string, read: () => T): T {
  try {
    return read();
  } catch (cause) {
    if (!(cause instanceof NomosError)) throw cause;
    throw new NomosError(cause.code, `${file}: ${messageOf(cause)}`, { cause });
  }
}
