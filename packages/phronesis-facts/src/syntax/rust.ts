import { declarationChecks } from "./rust/declarations.js";
import { emptyTestCheck } from "./rust/empty-tests.js";
import { functionChecks } from "./rust/functions.js";
import { hazardChecks } from "./rust/hazards.js";
import { invocationChecks } from "./rust/invocations.js";
import { scopeOf } from "./rust/items.js";
import { testCode } from "./rust/test-code.js";
import type { Reader } from "./survey.js";

export const reader: Reader = {
  checks: [
    ...invocationChecks,
    ...functionChecks,
    ...declarationChecks,
    ...hazardChecks,
    emptyTestCheck,
  ],
  scopeOf,
  leftOut: testCode,
};
