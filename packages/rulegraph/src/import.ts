export { importFromText } from "./importers/bullets.js";
export { type FileImportOptions, importFromFile } from "./importers/file.js";
export { inferEdges } from "./importers/infer-edges.js";
export type { ImportOptions } from "./importers/rulebook.js";
export { importMarkdown } from "./importers/sections.js";
