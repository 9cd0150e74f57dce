export { type Diagnosis, diagnose } from "./local/doctor.js";
export { type GitRemoteOptions, gitDraftRemote } from "./local/git-remote.js";
export { readItems } from "./local/items-file.js";
export {
  type Environment,
  githubSettings,
  identityMode,
  loadTrustedAuthors,
  type Mode,
} from "./local/settings.js";
