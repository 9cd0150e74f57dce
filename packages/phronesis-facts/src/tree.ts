export { fieldsOf, git } from "./tree/git.js";
export { IgnoreFiles } from "./tree/ignore-files.js";
export { listFiles } from "./tree/list.js";
