export type { GitHubOptions } from "./github/client.js";
export { GitHubTransport } from "./github/github-transport.js";
