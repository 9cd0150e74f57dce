import { existsSync } from "node:fs";
import { join } from "node:path";
import { readText } from "@nomos/core-types/node";

/** The commands by which people build and test a project. */
export interface Runs {
  readonly tests: readonly string[];
  readonly builds: readonly string[];
}

const LANGUAGES: readonly (Runs & { readonly marks: readonly string[] })[] = [
  {
    marks: ["Cargo.toml"],
    tests: ["cargo test", "cargo test --workspace"],
    builds: ["cargo build", "cargo check"],
  },
  { marks: ["go.mod"], tests: ["go test ./..."], builds: ["go build ./..."] },
  { marks: ["Package.swift"], tests: ["swift test"], builds: ["swift build"] },
  {
    marks: ["pyproject.toml", "setup.py", "pytest.ini", "requirements.txt"],
    tests: ["pytest", "python -m pytest"],
    builds: [],
  },
];
const NODE_TESTS = { vitest: "npx vitest run", jest: "npx jest", "--test": "node --test" };

/** Those of the languages that a project has or, if none is recognised, of all. */
export function usualRuns(root: string): Runs {
  const has = (name: string) => existsSync(join(root, name));
  const found: Runs[] = LANGUAGES.filter(({ marks }) => marks.some(has));
  const manifest = readText(join(root, "package.json"));
  if (manifest !== undefined) {
    const manager = has("pnpm-lock.yaml") ? "pnpm" : has("yarn.lock") ? "yarn" : "npm";
    const direct = Object.entries(NODE_TESTS).flatMap(([mark, run]) =>
      manifest.includes(mark) ? run : [],
    );
    const tests = [...(/"test"\s*:/.test(manifest) ? [`${manager} test`] : []), ...direct];
    const builds = [
      ...(/"build"\s*:/.test(manifest) ? [`${manager} run build`] : []),
      ...(has("tsconfig.json") ? ["npx tsc"] : []),
    ];
    found.push({ tests: tests.length > 0 ? tests : ["node --test"], builds });
  }
  const node = { tests: ["npm test", ...Object.values(NODE_TESTS)], builds: ["npm run build"] };
  const all = found.length > 0 ? found : [...LANGUAGES, node];
  return { tests: all.flatMap(({ tests }) => tests), builds: all.flatMap(({ builds }) => builds) };
}
