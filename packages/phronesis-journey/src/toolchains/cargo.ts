import type { Toolchain } from "./toolchain.js";

export const cargo: Toolchain = {
  id: "cargo",
  matches: /^cargo (?:\+\S+ |-\S+ )*(?:build|b|check|c|clippy|test|t|nextest run)(?: |$)/,
  compile_fail: [/^error\[E\d+\]/gm, /^error: could not compile/gm],
  compile_success: [/^\s*Finished .*(?:profile|target)/gm],
  test_started: [/^running \d+ tests?$/gm, /^\s*Starting \d+ tests? across/gm],
  test_summary: [
    /^\s*Summary \[.*\] [\d/]+ tests? run: (?<passed>\d+) passed(?: \(.*?\))?(?:, (?<failed>\d+) failed)?/gm,
    /^test result: \w+\. (?<passed>\d+) passed; (?<failed>\d+) failed/gm,
  ],
  test_fail: [/^error: (?:(?:doc)?test failed|test run failed|\d+ targets? failed)/gm],
  per_test: [
    /^test (?<name>\S+)(?: - should panic)? \.\.\. (?<status>ok|FAILED)$/gm,
    /^\s*(?<status>PASS|FAIL) \[.*?\] (?:\(.*?\) )?\S+ (?<name>\S+)$/gm,
  ],
  pass_tokens: ["ok", "PASS"],
};
