import type { StackPluginOptions } from "@nomos/agent-stack/plugin";

const postgres = () => import("@nomos/store-postgres");

/** A location that is set decides; otherwise the fleet's database does, if there is one. */
function urlOf(named: string | undefined, fleet: string | undefined): string | undefined {
  if (named) return named.includes("://") ? named : undefined;
  return fleet?.trim() || undefined;
}

/** The stores that a fleet shares, found as `agentward`, `rulegraph` and `endoxa` find them. */
export const fleetStores: StackPluginOptions = {
  sharedWard(env) {
    const url = urlOf(undefined, env.NOMOS_DATABASE_URL);
    return url ? async () => new (await postgres()).PostgresWardStore(url) : undefined;
  },
  sharedRules(env) {
    const url = urlOf(env.RULEGRAPH_DB, env.NOMOS_DATABASE_URL);
    return url ? async () => new (await postgres()).PostgresRuleStore(url) : undefined;
  },
  sharedLedger(env) {
    const url = urlOf(env.ENDOXA_LEDGER, env.NOMOS_DATABASE_URL);
    return url ? async () => new (await postgres()).PostgresLedgerStore(url) : undefined;
  },
};
