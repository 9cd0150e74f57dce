// Incidents that no ward could take when they happened. The next check hands them over.
import { existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { IncidentEvent, type IncidentInput, type Ward } from "@nomos/agentward";
import { messageOf, NomosError } from "@nomos/core-types";
import { parseJson } from "@nomos/core-types/json";
import { readText, writeAtomic } from "@nomos/core-types/node";

export function keepUnsent(wardFolder: string, input: IncidentInput): void {
  const incident = new IncidentEvent(input);
  const text = JSON.stringify({ version: 1, ...incident.toJSON() });
  writeAtomic(join(wardFolder, "unsent", ".gitignore"), "*\n");
  writeAtomic(join(wardFolder, "unsent", `${incident.incidentId}.json`), text);
}

/** Opens each in `ward`, unless it is there: a write that seemed to fail may have landed. */
export async function openUnsent(wardFolder: string, ward: Ward): Promise<void> {
  const folder = join(wardFolder, "unsent");
  const names = existsSync(folder) ? readdirSync(folder) : [];
  for (const name of names.filter((each) => each.endsWith(".json"))) {
    const path = join(folder, name);
    const incident = readUnsent(path);
    if (incident === undefined) continue;
    const known = (await ward.incidents()).map((session) => session.incident.incidentId);
    if (!known.includes(incident.incidentId)) await ward.open(incident);
    rmSync(path, { force: true });
  }
}

/** Undefined if another process has just handed it over. */
function readUnsent(path: string): IncidentEvent | undefined {
  const text = readText(path);
  if (text === undefined) return undefined;
  const saved: IncidentInput & { version?: unknown } = Object(parseJson(text, path));
  try {
    if (saved.version !== 1) throw new Error("its version is not 1");
    return new IncidentEvent(saved);
  } catch (cause) {
    throw new NomosError("invalid_incident", `${path}: ${messageOf(cause)}`, { cause });
  }
}
