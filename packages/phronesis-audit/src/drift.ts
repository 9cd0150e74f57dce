export { newDecision } from "./drift/decisions.js";
export { type DriftOptions, drift } from "./drift/drift.js";
export type { DriftEntry, DriftReport, DriftSource } from "./drift/report.js";
export { driftText } from "./drift/text.js";
