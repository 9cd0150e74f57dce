import { namedMatches } from "@nomos/phronesis-facts/regex";
import type { Pattern, Toolchain } from "./toolchain.js";

const PASS_TOKENS = ["ok", "PASSED", "passed"];

/** What some output shows. */
export interface Reading {
  compileFailed: boolean;
  compiled: boolean;
  testsStarted: boolean;
  passed: number;
  failed: number;
  /** Whether each named test passed. */
  readonly tests: Map<string, boolean>;
}

/** Lets each toolchain read some output, and adds up what they find. */
export async function readOutput(
  output: string,
  toolchains: readonly Toolchain[],
): Promise<Reading> {
  const { stripVTControlCharacters } = process.getBuiltinModule("node:util");
  const text = stripVTControlCharacters(output).replace(/\r+\n?/g, "\n");
  const find = async (pattern: Pattern) =>
    typeof pattern === "string"
      ? namedMatches(`(?m)${pattern}`, text)
      : [...text.matchAll(pattern)].map((match) => match.groups ?? {});
  const each = (patterns: readonly Pattern[] = []) => Promise.all(patterns.map(find));
  const any = async (patterns?: readonly Pattern[]) => (await each(patterns)).flat().length > 0;
  const reading: Reading = {
    compileFailed: false,
    compiled: false,
    testsStarted: false,
    passed: 0,
    failed: 0,
    tests: new Map(),
  };
  for (const toolchain of toolchains) {
    const summaries = (await each(toolchain.test_summary)).find((found) => found.length > 0) ?? [];
    let [passed, failed] = [0, Number(await any(toolchain.test_fail))];
    for (const summary of toolchain.test_counts === "per_test" ? [] : summaries) {
      passed += Number(summary.passed ?? 0) || 0;
      failed += Number(summary.failed ?? 0) || 0;
    }
    for (const { name = "", status = "" } of (await each(toolchain.per_test)).flat()) {
      const ok = (toolchain.pass_tokens ?? PASS_TOKENS).includes(status);
      reading.tests.set(name, ok && reading.tests.get(name) !== false);
      if (toolchain.test_counts !== "per_test" || /^(?:skip|ignore|todo|pending)/i.test(status))
        continue;
      if (ok) passed++;
      else failed++;
    }
    // Tests of error handling print compiler errors too; a clean summary shows that they were data.
    const ranClean = passed > 0 && failed === 0 && typeof toolchain.matches !== "string";
    reading.compileFailed ||=
      !ranClean &&
      (await any(toolchain.compile_fail)) &&
      ownsOutput(toolchain, summaries.length, toolchains);
    reading.compiled ||= await any(toolchain.compile_success);
    reading.testsStarted ||=
      passed > 0 || (summaries.length > 0 && failed > 0) || (await any(toolchain.test_started));
    if (toolchain.test_counts === "per_test" && reading.tests.size > 0) reading.testsStarted = true;
    reading.passed += passed;
    reading.failed += failed;
  }
  return reading;
}

/** Behind a script, a test runner that printed no summary is probably not the tool that ran. */
function ownsOutput(toolchain: Toolchain, summaries: number, all: readonly Toolchain[]): boolean {
  const guessed =
    all.some(({ id }) => id === "package-script") && /^(?:vitest|node-test)$/.test(toolchain.id);
  return !guessed || summaries > 0;
}
