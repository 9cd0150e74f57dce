import { messageOf } from "@nomos/core-types";
import { readText } from "@nomos/core-types/node";
import { RulesError } from "./rule.js";

const MAX_BYTES = 8 * 1024 * 1024;

/** The text of a file that rules are made from; undefined if there is none. */
export function readInput(path: string): string | undefined {
  try {
    return readText(path, MAX_BYTES);
  } catch (error) {
    throw new RulesError(path, `${path} cannot be read: ${messageOf(error)}`);
  }
}
