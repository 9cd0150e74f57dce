import fc from "fast-check";

// Property tests give the same cases on every run. NOMOS_SEED explores others.
fc.configureGlobal({ seed: Number(process.env.NOMOS_SEED ?? 20261225) });
