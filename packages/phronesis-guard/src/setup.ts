export { deinit } from "./setup/deinit.js";
export { type Diagnosis, diagnose, type HostDiagnosis } from "./setup/doctor.js";
export type { FileStep } from "./setup/draft.js";
export { type InitOptions, type InitReport, init } from "./setup/init.js";
export { installServer, uninstallServer } from "./setup/install.js";
export { deinitUser, initUser } from "./setup/user.js";
