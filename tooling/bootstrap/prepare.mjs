// npm runs this in its own clone for `npm install git+…`, then keeps what `files` lists: the apps.
// It also runs it in a folder that it links to.
import { basename } from "node:path";
import { packages } from "./packages.mjs";
import { build, buildSqlite, fail, install, root } from "./workspace.mjs";

const { env } = process;
if (!env.npm_config_user_agent?.startsWith("pnpm/")) {
  const isNpmsClone = basename(root).startsWith("git-clone");
  if (isNpmsClone && env.npm_config_global === "true" && env.npm_config_install_links !== "true") {
    fail(
      "npm would link to a clone that it then deletes. Add a flag: npm install --global --install-links git+…",
    );
  }
  const apps = packages.filter(({ manifest }) => manifest.bin).map(({ manifest }) => manifest.name);
  await install(apps, { quiet: true });
  await build(apps, { quiet: true });
  if (!isNpmsClone) await buildSqlite();
}
