// `changeset version`, and a patch for each app that bundles a library being released. Changesets
// would not release those apps itself: to it, what they bundle is only a dev dependency.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { packages, withDependencies } from "../../bootstrap/packages.mjs";
import { root } from "../../bootstrap/workspace.mjs";
import { run, temporaryFolder } from "./sandbox.js";

const workspace = { cwd: root, env: process.env };
const plan = join(temporaryFolder(), "plan.json");
await run(workspace, ["changeset", "status", "--output", plan]);
const releases: { name: string; type: string }[] = JSON.parse(readFileSync(plan, "utf8")).releases;
const released = releases.filter(({ type }) => type !== "none").map(({ name }) => name);

for (const { id, manifest } of packages.filter((each) => each.manifest.bin)) {
  const direct = packages.filter((other) => manifest.devDependencies?.[other.manifest.name]);
  const bundled = withDependencies(direct).map((other) => other.manifest.name);
  const changed = bundled.filter((name) => released.includes(name)).join(", ");
  if (!changed) continue;
  const changeset = `---\n"${manifest.name}": patch\n---\n\nBundle the new ${changed}.\n`;
  writeFileSync(join(root, ".changeset", `bundle-${id}.md`), changeset);
}
console.log((await run(workspace, ["changeset", "version"])).stdout);
