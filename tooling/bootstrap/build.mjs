// Installs and builds the workspace, or the packages that the arguments name.
import { build, buildSqlite, install } from "./workspace.mjs";

const names = process.argv.slice(2);
await install(names);
const [hasSqlite] = await Promise.all([buildSqlite(), build(names)]);
if (!hasSqlite) process.exit(2);
