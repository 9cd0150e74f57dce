// What the `phronesis` command does with a project, beside the plugin.
export { type ClaimTally, claimCalibration } from "./claims/ledger.js";
export { type AppealReport, type AppealSubject, appeal } from "./rulings/appeal.js";
export { type Verification, type VerifyFinding, verifyRules } from "./verify/verify.js";
