import type { ArgumentPattern } from "@nomos/core-types";

/** Whether a fact's arguments begin as a pattern says. */
export function beginsWith(args: readonly string[], pattern: ArgumentPattern): boolean {
  for (let at = 0; at < pattern.length; at++) {
    if (pattern[at] !== null && pattern[at] !== args[at]) return false;
  }
  return true;
}
