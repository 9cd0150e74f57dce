export { ClosedLoopError, type Gate, GateOutcome } from "@nomos/core-types";
export type { StackAction } from "./stack/action.js";
export {
  createStack,
  type GuardedToolOptions,
  type Stack,
  type StackOptions,
} from "./stack/create-stack.js";
export type { StackOutcome } from "./stack/outcome.js";
export type { StackRule } from "./stack/rules.js";
