// Stands in for unbash in the hook's build. It is half of the hook's code, and an edit needs none
// of it; `import()` will not do, since the shell is read in code that cannot wait.
import type * as Parser from "./shell-parser.js";

const parser = (): typeof Parser => require("./shell-parser.cjs");

export const parse: typeof Parser.parse = (...args) => parser().parse(...args);
export const forEachChild: typeof Parser.forEachChild = (...args) => parser().forEachChild(...args);
