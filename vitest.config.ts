import { defineConfig } from "vitest/config";

export default defineConfig({
  // Tests import sibling packages as source; only tests that start a CLI need a build.
  ssr: { resolve: { conditions: ["@nomos/source", "node"] } },
  test: {
    include: ["{packages,apps,tooling}/*/src/**/*.test.ts", "examples/*.test.ts"],
    setupFiles: ["tooling/test-kit/src/setup.ts"],
    maxWorkers: "100%",
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
