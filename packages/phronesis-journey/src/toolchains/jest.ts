import type { Toolchain } from "./toolchain.js";

export const jest: Toolchain = {
  id: "jest",
  matches: /^jest(?:\.js)?(?!.* --(?:listTests|showConfig|init|clearCache))(?: |$)/,
  compile_fail: [/Test suite failed to run[\s\S]{0,4000}?(?:SyntaxError|error TS\d+)/gm],
  test_summary: [
    /^Tests: +(?:(?<failed>\d+) failed, )?(?:\d+ (?:skipped|todo), )*(?:(?<passed>\d+) passed, )?\d+ total/gm,
  ],
  test_fail: [/^Test Suites: +\d+ failed|^Jest: .*coverage threshold/gm],
  per_test: [/^\s+(?<status>[✓✕]) (?<name>.+?)(?: \(\d+ m?s\))?$/gm],
  pass_tokens: ["✓"],
};
