/** A built-in pattern, or a user's in Rust's syntax. `^` and `$` match at each line. */
export type Pattern = RegExp | string;

/** How to read the output of one build or test tool. The keys are those of `toolchains.json`. */
export interface Toolchain {
  readonly id: string;
  /** Tried on each simple command. */
  readonly matches: Pattern;
  readonly compile_fail?: readonly Pattern[] | undefined;
  readonly compile_success?: readonly Pattern[] | undefined;
  readonly test_started?: readonly Pattern[] | undefined;
  /** With the groups `passed` and `failed`. The first that matches is summed over its matches. */
  readonly test_summary?: readonly Pattern[] | undefined;
  /** Fails the tests whatever the summary says: a suite that did not load, a coverage gate. */
  readonly test_fail?: readonly Pattern[] | undefined;
  /** With the groups `name` and `status`. */
  readonly per_test?: readonly Pattern[] | undefined;
  readonly pass_tokens?: readonly string[] | undefined;
  readonly test_counts?: "per_test" | "summary" | undefined;
}
