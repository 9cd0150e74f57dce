// `npm run pack [NAME...]` writes tarballs/NAME.tgz, with those of the packages that NAME needs,
// and prints their paths for `npm install`. It needs no compiler.
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { pack, packages, withDependencies } from "./packages.mjs";
import { build, fail, install, root } from "./workspace.mjs";

const wanted = process.argv
  .slice(2)
  .filter((name) => name !== "--")
  .map(
    (name) =>
      packages.find(({ id, manifest }) => name === id || name === manifest.name) ??
      fail(`There is no package ${name}. There are: ${packages.map(({ id }) => id).join(", ")}.`),
  );
const chosen = wanted.length > 0 ? withDependencies(wanted) : packages;
const names = chosen.map(({ manifest }) => manifest.name);
await install(names, { quiet: true });
await build(names, { quiet: true });

const destination = join(root, "tarballs");
mkdirSync(destination, { recursive: true });
for (const each of chosen) console.log(await pack(each, destination));
