export {
  type ChangeContext,
  ChangedFile,
  changedFiles,
  extensionOf,
} from "./files/changed-file.js";
export { isWithin, projectPath, realPath } from "./files/places.js";
export { findProject, type Project, projectAt } from "./files/project.js";
export { redactSecrets, secretsIn } from "./secrets/redact.js";
export { type Arguments, argumentsOf } from "./shell/arguments.js";
export { type ShellCommand, type ShellWord, shellQuote } from "./shell/command.js";
export { gitFolder, producesCommit } from "./shell/git.js";
export { shellOf } from "./shell/of-action.js";
export { readShell } from "./shell/reader.js";
export type { ShellScript } from "./shell/script.js";
export type { Environment } from "./shell/state.js";
export { shellChanges } from "./shell/writes.js";
export { factSources } from "./sources/registry.js";
export { loadGrammars } from "./syntax/load-grammars.js";
export { commentsOnly } from "./text/comments.js";
