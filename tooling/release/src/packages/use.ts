import assert from "node:assert/strict";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { entriesOf, type Package } from "../../../bootstrap/packages.mjs";
import { runBlock } from "../docs/examples.js";
import { readPage } from "../docs/page.js";
import { type Place, run } from "../sandbox.js";

/** Runs the first example of a package's README where that package is installed. */
export async function runReadme({ folder, manifest }: Package, place: Place): Promise<void> {
  const language = manifest.bin ? "sh" : "js";
  const { blocks } = readPage(readFileSync(join(folder, "README.md"), "utf8"));
  const example = blocks.find((block) => block.language === language);
  assert(example && !example.skip, `README.md needs a first \`\`\`${language} block that runs`);
  await runBlock(example, place);
  for (const name of Object.keys(manifest.bin ?? {})) await run(place, [name, "--version"]);
}

/** Imports each entry point, save those that need an optional peer. */
export async function importEntries(each: Package, place: Place): Promise<void> {
  const specifiers = Object.keys(entriesOf(each));
  const input = `
    const peers = ${JSON.stringify(Object.keys(each.manifest.peerDependencies ?? {}))};
    for (const specifier of ${JSON.stringify(specifiers)}) {
      await import(specifier).catch((error) => {
        if (!peers.some((peer) => error.message.includes(peer))) throw error;
      });
    }`;
  await run(place, [process.execPath, "--input-type=module"], { input });
}

/** Sets the guard up, then calls it as Claude Code would in a teammate's clone. */
export async function guardProject(place: Place): Promise<void> {
  const { cwd } = place;
  await run(place, ["phronesis", "init", "--force", "--packs", "safety,rust"]);
  // The launcher must find the project's own copy, with no help from this file or the PATH.
  rmSync(join(cwd, ".phronesis/cli-path"));
  const PATH = place.env.PATH?.replace(join(cwd, "node_modules/.bin"), "/nowhere");
  const host = { cwd, env: { ...place.env, PATH, CLAUDE_PROJECT_DIR: cwd } };
  const [{ command }] = JSON.parse(readFileSync(join(cwd, ".claude/settings.json"), "utf8")).hooks
    .PreToolUse[0].hooks;
  const call = async (status: number, tool_name: string, tool_input: object) => {
    const input = JSON.stringify({ hook_event_name: "PreToolUse", cwd, tool_name, tool_input });
    const { stdout, stderr } = await run(host, ["sh", "-c", command], { input, status });
    return stdout + stderr;
  };
  assert.equal(await call(0, "Bash", { command: "git status" }), "");
  assert.match(await call(2, "Bash", { command: "git push --force" }), /block-git-force-push/);
  const content = "fn port() -> u16 { text().parse().unwrap() }\n";
  const edit = { file_path: join(cwd, "src/lib.rs"), content };
  assert.match(await call(2, "Write", edit), /enforce-no-unwrap-in-src/);
}
