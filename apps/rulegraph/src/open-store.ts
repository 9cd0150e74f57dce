import type { RuleStore } from "@nomos/rulegraph";

/** The store at a location. Unless `create` is set, a missing one is an error. */
export async function openStore(location: string, create: boolean): Promise<RuleStore> {
  if (location.includes("://")) {
    return new (await import("@nomos/store-postgres")).PostgresRuleStore(location);
  }
  const { SqliteRuleStore } = await import("@nomos/rulegraph/sqlite");
  return new SqliteRuleStore(location, { mustExist: !create });
}
