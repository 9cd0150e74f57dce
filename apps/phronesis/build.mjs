// Separate CommonJS builds, so that a hook shares no chunk with the commands that people type.
import { createHash } from "node:crypto";
import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { bundle } from "@nomos/bundle";

/** @param {string} dir */
const into = (dir) => ({
  dir,
  format: /** @type {const} */ ("cjs"),
  entryFileNames: "[name].cjs",
  chunkFileNames: "[name]-[hash].cjs",
  dynamicImportInCjs: false,
  strict: true,
  comments: { annotation: false },
  generatedCode: { symbols: false },
});

rmSync("dist", { recursive: true, force: true });
await bundle({ cli: "src/cli.ts" }, into("dist/cli"));
await bundle({ "audit-thread": "src/audit-thread.ts" }, into("dist/thread"));
await bundle(
  { hook: "src/hook.ts" },
  {
    ...into("dist/hook"),
    keepNames: false,
    // Each chunk is the function that code-cache.ts calls, in text that V8 need not decode.
    charset: "ascii",
    postBanner: "(function(exports,require,module,__filename,__dirname){",
    postFooter: "})",
    // A chunk costs a hook about as much as 20 kB of code, so what runs together is one.
    codeSplitting: {
      groups: [
        { name: "always", tags: ["$initial"] },
        { name: "network", test: /phronesis-rete.src.sources.fire/ },
        { name: "journal", test: /phronesis-journey.src.record/ },
        {
          name: "findings",
          test: /phronesis-guard.src.(check.(narrow|findings|settle)|log.details|overrides.allow-once)/,
        },
      ],
    },
  },
);
await bundle({ phronesis: "src/phronesis.ts" }, { ...into("dist"), keepNames: false });

// V8 would run cached code for any source of the same length, so caches are keyed by content.
const hash = createHash("sha256");
for (const name of readdirSync("dist/hook").sort()) hash.update(readFileSync(`dist/hook/${name}`));
const entry = readFileSync("dist/phronesis.cjs", "utf8");
writeFileSync("dist/phronesis.cjs", entry.replace("%BUILD_ID%", hash.digest("hex").slice(0, 16)));
chmodSync("dist/phronesis.cjs", 0o755);
