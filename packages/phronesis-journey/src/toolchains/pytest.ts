import type { Toolchain } from "./toolchain.js";

export const pytest: Toolchain = {
  id: "pytest",
  matches:
    /^(?:py\.?test|python[\d.]* (?:-\w )*-m pytest)(?!.* --(?:co|collect-only|fixtures)\b)(?: |$)/,
  compile_fail: [
    /Interrupted: \d+ errors? during collection|^ImportError while loading conftest/gm,
  ],
  test_started: [/^collected [1-9]\d* items?/gm],
  test_summary: [
    /^(?:=+ )?(?=\d+ (?:passed|failed))(?:(?<failed>\d+) failed)?(?:, )?(?:(?<passed>\d+) passed)?.* in [\d.]+ ?s/gm,
  ],
  test_fail: [
    /^(?:=+ )?(?:\d+ \w+, )*\d+ errors?\b.* in [\d.]+ ?s|^FAIL Required test coverage|KeyboardInterrupt !/gm,
  ],
  per_test: [
    /^(?<name>\S+::\S+) (?<status>PASSED|FAILED)/gm,
    /^(?<status>PASSED|FAILED) (?<name>\S+::\S+)/gm,
  ],
};
