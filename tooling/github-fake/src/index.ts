export { type ChildFake, spawnGitHubFake } from "./child.js";
export { json } from "./exchange.js";
export type { Fault, FaultKind } from "./faults.js";
export { GitHubFake } from "./server.js";
export { ACCOUNTS, type FakeAccount, REPOSITORY, TRUSTED_AUTHORS_TOML } from "./state.js";
