import type { GuardOptions } from "@nomos/phronesis-guard/hook";

/** Set by the bundler from the manifest. */
declare const APP_VERSION: string;

/** How this program runs the guard, in hooks and in commands alike. */
export const guardOptions: GuardOptions = { env: process.env, version: APP_VERSION, plugins: [] };
