import type { Pack } from "@nomos/phronesis-guard";
import { claims } from "./claims/pack.js";
import { ward } from "./ward/pack.js";

/** The packs whose rules need the plugin. */
export const stackPacks: readonly Pack[] = [ward, claims];
