export { type HookRun, MAX_PAYLOAD_BYTES, runHook } from "./hook/run-hook.js";
export type { GuardOptions } from "./options.js";
