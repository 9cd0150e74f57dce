import type { Toolchain } from "./toolchain.js";

export const vitest: Toolchain = {
  id: "vitest",
  matches: /^vitest(?:\.mjs)?(?! (?:list|init))(?: |$)/,
  compile_fail: [/^(?:\w*Error): Transform failed|^SyntaxError: |^Error: Failed to parse source/gm],
  test_summary: [
    /^\s*Tests {2,}(?=\d)(?:(?<failed>\d+) failed)?(?: \| )?(?:(?<passed>\d+) passed)?/gm,
  ],
  test_fail: [/^\s*Test Files {2,}\d+ failed|^\s*Errors {2,}\d+ error|^ERROR: Coverage for /gm],
  per_test: [/^\s*(?<status>[✓×]|FAIL ) (?:\S+\.\w+ > )?(?<name>.+?)(?: \d+ms)?$/gm],
  pass_tokens: ["✓"],
};
