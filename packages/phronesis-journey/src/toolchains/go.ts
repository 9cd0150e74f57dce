import type { Toolchain } from "./toolchain.js";

export const go: Toolchain = {
  id: "go",
  matches: /^go (?:-C \S+ )?(?:build|vet|test)(?!.* -(?:list|n)\b)(?: |$)/,
  compile_fail: [/\[(?:build|setup) failed\]|^(?:vet: )?\S+\.go:\d+:\d+: /gm],
  test_started: [/^=== RUN /gm],
  test_fail: [/^FAIL\b|^panic: /gm],
  // Without -v, a package's line is the only sign that its tests ran.
  per_test: [
    /^\s*--- (?<status>PASS|FAIL): (?<name>\S+)/gm,
    /^(?<status>ok) +\t(?<name>\S+)\t(?!.*no tests to run)/gm,
  ],
  pass_tokens: ["PASS", "ok"],
  test_counts: "per_test",
};
