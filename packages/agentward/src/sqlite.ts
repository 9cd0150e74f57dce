export { SqliteWardStore } from "./store/sqlite-store.js";
