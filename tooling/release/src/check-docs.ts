// Runs the examples of every Markdown page, or of the named ones, and follows their links.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../bootstrap/workspace.mjs";
import { sandboxWithWorkspace } from "./built.js";
import { type Check, expectNone, runChecks } from "./checks.js";
import { runBlock } from "./docs/examples.js";
import { brokenLinks } from "./docs/links.js";
import { readPage } from "./docs/page.js";
import { run } from "./sandbox.js";

/** A page's blocks run in order, in one new git repository. */
async function checkPage(path: string): Promise<string> {
  const { blocks } = readPage(readFileSync(path, "utf8"));
  const problems = brokenLinks(path);
  const place = sandboxWithWorkspace();
  await run(place, ["git", "init", "--quiet", "--initial-branch=main"]);
  for (const block of blocks) {
    await runBlock(block, place).catch((error: Error) => problems.push(error.message));
  }
  expectNone(problems);
  return blocks
    .flatMap(({ line, skip }) => (skip ? `skipped line ${line} (${skip})` : []))
    .join(", ");
}

async function allPages(): Promise<string[]> {
  const list = ["git", "ls-files", "-co", "--exclude-standard", "*.md", ":!*/fixtures/*"];
  const { stdout } = await run({ cwd: root, env: process.env }, list);
  return stdout.split("\n").filter((name) => name && existsSync(join(root, name)));
}

const pages = process.argv.length > 2 ? process.argv.slice(2) : await allPages();
await runChecks(pages.map((name): Check => [name, () => checkPage(join(root, name))]));
