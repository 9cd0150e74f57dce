import { cargo } from "./cargo.js";
import { go } from "./go.js";
import { jest } from "./jest.js";
import { nodeTest } from "./node-test.js";
import { pytest } from "./pytest.js";
import { swift, xcodebuild } from "./swift.js";
import type { Toolchain } from "./toolchain.js";
import { tsc } from "./tsc.js";
import { vitest } from "./vitest.js";

export const builtIn: readonly Toolchain[] = [
  cargo,
  swift,
  xcodebuild,
  tsc,
  vitest,
  jest,
  nodeTest,
  pytest,
  go,
];

/** The tools that a package script is taken to run when its text does not say. */
export const behindScripts: readonly string[] = ["tsc", "vitest", "jest", "node-test"];
