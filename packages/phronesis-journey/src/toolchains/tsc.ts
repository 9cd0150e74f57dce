import type { Toolchain } from "./toolchain.js";

export const tsc: Toolchain = {
  id: "tsc",
  matches: /^(?:vue-)?tsc(?!.* (?:--init|--showConfig|--clean|--listFilesOnly|-v\b))(?: |$)/,
  compile_fail: [/\berror TS\d+:/gm],
  compile_success: [/\bFound 0 errors\b/gm],
};
