import { readText } from "@nomos/core-types/node";

/** The host's own session id or, where it gives none, the one in `journey/session`. */
export function sessionOf(folder: string, fromHost: string | undefined): string {
  return fromHost ?? (readText(`${folder}/journey/session`)?.trim() || "default");
}
