// `npm start` plays the tour; `npm start -- <args>` runs the phronesis CLI where the user typed it.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { build, install, root } from "./workspace.mjs";

await install(["@nomos/phronesis-cli"], { quiet: true });
await build(["@nomos/phronesis-cli"], { quiet: true });

// pnpm passes on the `--` that npm removes.
const args = process.argv.slice(process.argv[2] === "--" ? 3 : 2);
const cli = join(root, "apps/phronesis/dist/phronesis.cjs");
const { status } = spawnSync(
  process.execPath,
  args.length > 0 ? [cli, ...args] : [join(root, "tooling/tour/tour.mjs"), cli],
  { cwd: process.env.INIT_CWD ?? process.cwd(), stdio: "inherit" },
);
process.exit(status ?? 2);
