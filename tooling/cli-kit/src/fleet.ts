import { NomosError } from "@nomos/core-types";

/** The database that a fleet shares, if the environment names one. */
export function fleetUrl(): string | undefined {
  const url = process.env.NOMOS_DATABASE_URL?.trim() || undefined;
  if (url === undefined || url.includes("://")) return url;
  throw new NomosError("invalid_url", "NOMOS_DATABASE_URL is not a postgres:// URL");
}
