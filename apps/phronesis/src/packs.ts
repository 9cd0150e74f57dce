import { stackPacks } from "@nomos/agent-stack/packs";
import { type Pack, packs } from "@nomos/phronesis-guard";

/** The packs that `init` can install. */
export const availablePacks: readonly Pack[] = [...packs, ...stackPacks];
