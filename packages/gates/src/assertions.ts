import { assertOk, type GateOutcome } from "@nomos/core-types";
import { gateArbitration } from "./arbitration.js";
import { gateLogprob } from "./logprob.js";
import { gatePolicyGraph } from "./policy.js";

/** {@link gateArbitration}, throwing a `ClosedLoopError` unless it passes. */
export function assertArbitrationOk(...input: Parameters<typeof gateArbitration>): GateOutcome {
  return assertOk(gateArbitration(...input));
}

/** {@link gateLogprob}, throwing a `ClosedLoopError` unless it passes. */
export function assertLogprobOk(...input: Parameters<typeof gateLogprob>): GateOutcome {
  return assertOk(gateLogprob(...input));
}

/** {@link gatePolicyGraph}, throwing a `ClosedLoopError` unless it passes. */
export function assertPolicyOk(...input: Parameters<typeof gatePolicyGraph>): GateOutcome {
  return assertOk(gatePolicyGraph(...input));
}
