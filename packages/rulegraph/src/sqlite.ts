export { SqliteRuleStore, type SqliteRuleStoreOptions } from "./store/sqlite-store.js";
