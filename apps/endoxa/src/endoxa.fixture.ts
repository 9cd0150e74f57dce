import { join } from "node:path";
import { runNode, scratch } from "@nomos/test-kit";

export const bin = join(import.meta.dirname, "../dist/endoxa.js");
export const DOOR = "fof(door, axiom, ![X]: ~(open(X) & shut(X))).";

/** The built program, run in a scratch folder that holds these files. */
export function endoxaIn(files = {}) {
  const cwd = scratch(files);
  const endoxa = (...args) => runNode(bin, args, { cwd });
  const json = async (...args) => JSON.parse((await endoxa(...args, "--json")).stdout);
  return { cwd, endoxa, json };
}
