export { type Approver, createApprover, verifyApprovers } from "./approvers.js";
export { WardError } from "./errors.js";
export { assertPostIncidentOk, gatePostIncident, type PostIncidentOptions } from "./gate.js";
export {
  DEFAULT_HIGH_RISK_ACTIONS,
  EXTENDED_HIGH_RISK_ACTIONS,
  type HighRiskOptions,
  isHighRiskAction,
} from "./high-risk.js";
export { parseWardEvent, type WardEvent } from "./history.js";
export { IncidentEvent, type IncidentInput } from "./incident.js";
export { WARD_FOLDER } from "./layout.js";
export { EnforcementSession, loadSession, type SessionStatus, saveSession } from "./session.js";
export { readWardSettings, saveApprover, type WardSettings } from "./settings.js";
export { FileWardStore } from "./store/file-store.js";
export type { WardStore } from "./store/ward-store.js";
export {
  type ClearanceOptions,
  clearIncident,
  markFalseAlarm,
  openIncident,
  recordInventory,
  reportIncident,
  type Verifier,
} from "./transitions.js";
export { Ward, type WardOptions } from "./ward.js";
