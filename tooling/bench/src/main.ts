// `npm run bench [-- SUITE [ARGUMENT...]]` runs one suite, or every suite, each in its own process.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { fileURLToPath } from "node:url";

const folder = new URL("suites/", import.meta.url);
const suites = readdirSync(folder)
  .filter((file) => file.endsWith(".ts"))
  .map((file) => file.slice(0, -".ts".length));
const [chosen, ...args] = process.argv.slice(2);
if (chosen !== undefined && !suites.includes(chosen)) {
  console.error(`There is no suite "${chosen}". The suites are: ${suites.join(", ")}.`);
  process.exit(2);
}

// Reading a certificate bundle makes every Node start slower, which would flatter each ratio.
const { NODE_EXTRA_CA_CERTS: _, ...env } = process.env;
console.log(`Node ${process.version}, ${availableParallelism()} cores, ${cpus()[0]?.model}`);
for (const suite of chosen === undefined ? suites : [chosen]) {
  console.log(`\n# ${suite}`);
  const script = fileURLToPath(new URL(`${suite}.ts`, folder));
  const { status } = spawnSync(process.execPath, ["--import", "tsx", script, ...args], {
    stdio: "inherit",
    env,
  });
  if (status !== 0) process.exitCode = 1;
}
