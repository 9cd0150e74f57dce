import type { Toolchain } from "./toolchain.js";

/** What npm, pnpm, yarn and bun add to the output of the tool behind a script. */
export const packageScript: Toolchain = {
  id: "package-script",
  matches: /^(?:t|test|build|compile|tsc|type-?check|check-types)(?:[:-][\w:-]+)?$/,
  test_fail: [
    /^npm (?:error|ERR!) |ELIFECYCLE|ERR_PNPM_RECURSIVE|^error Command failed|^error: script .* exited/gm,
  ],
};
