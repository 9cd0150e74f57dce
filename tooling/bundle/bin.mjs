#!/usr/bin/env node
// Builds `dist/<name>.js` from `src/<name>.ts` for each `bin` of the app in the working folder.
import { chmodSync, rmSync } from "node:fs";
import { bundle, manifest } from "./bundle.mjs";

const names = Object.keys(manifest.bin);
rmSync("dist", { recursive: true, force: true });
await bundle(Object.fromEntries(names.map((name) => [name, `src/${name}.ts`])), {
  dir: "dist",
  format: "esm",
  chunkFileNames: "chunks/[name]-[hash].js",
});
for (const name of names) chmodSync(`dist/${name}.js`, 0o755);
