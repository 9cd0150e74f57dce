import { readFileSync } from "node:fs";
import { build } from "rolldown";

/** The manifest of the app in the working folder. */
export const manifest = JSON.parse(readFileSync("package.json", "utf8"));

const installed = Object.keys({
  // pg asks for this only if its native client is wanted.
  "pg-native": "",
  ...manifest.dependencies,
  ...manifest.optionalDependencies,
  ...manifest.peerDependencies,
});

/**
 * Bundles the app in the working folder from the workspace's sources. What its manifest has users
 * install (native modules) stays outside; each `import()` becomes a chunk loaded on demand.
 *
 * @param {Record<string, string>} input
 * @param {import("rolldown").OutputOptions} output
 */
export function bundle(input, output) {
  return build({
    input,
    platform: "node",
    // What is lazy for the hook is often needed at once by a command.
    checks: { ineffectiveDynamicImport: false },
    external: (id) => installed.some((name) => id === name || id.startsWith(`${name}/`)),
    resolve: {
      conditionNames: ["@nomos/source", "node", "default"],
      mainFields: ["module", "main"],
    },
    transform: { target: "node20", define: { APP_VERSION: JSON.stringify(manifest.version) } },
    output: { minify: true, keepNames: true, ...output },
  });
}
