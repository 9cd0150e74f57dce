import { join } from "node:path";
import { isolatedEnv, scratch } from "@nomos/test-kit";
import { expect, it } from "vitest";
import { readHelp } from "./api/commands.js";
import { libraryRecord, programOf } from "./api/declarations.js";
import { runBlock } from "./docs/examples.js";
import { brokenLinks } from "./docs/links.js";
import { readPage } from "./docs/page.js";

const fenced = (language, code, marker = "") => `${marker}\n\n\`\`\`${language}\n${code}\n\`\`\`\n`;
const SKIP = "<!-- example: skip needs a network -->";

async function outcome(page) {
  const cwd = scratch();
  try {
    for (const block of readPage(page).blocks)
      await runBlock(block, { cwd, env: isolatedEnv(cwd) });
    return "ok";
  } catch (error) {
    return error.message;
  }
}

it.each([
  [fenced("js", "console.log(1 + 1); // => 2"), /^ok$/],
  [fenced("js", "console.log(12); // => 2"), /line 3: expected the line "2"/],
  [fenced("js", 'import { gone } from "node:fs";', SKIP), /gone/],
  [fenced("sh", "false\ntrue"), /ended with 1/],
  [fenced("sh", "false # exit 1\necho on # => on"), /^ok$/],
  [fenced("sh", "true # exit 1"), /expected exit 1, not 0/],
  [fenced("sh", "false", SKIP), /^ok$/],
  [fenced("sh", "false", "<!-- example: skip -->"), /skip REASON/],
  [fenced("console", "$ cat a\nyes", "<!-- example: setup echo no > a -->"), /"yes"/],
  [fenced("json", "{,}"), /line 3/],
])("judges the example %j", async (page, expected) => {
  expect(await outcome(page)).toMatch(expected);
});

it("finds links to missing files and headings", () => {
  const folder = scratch({
    "a.md": "[1](b.md#the-govern-command) [2](b.md#gone) [3](c.md) `[4](d.md)` [5](mailto:a@b.c)",
    "b.md": "## The `govern` command",
  });
  expect(brokenLinks(join(folder, "a.md"))).toEqual([
    "b.md#gone: there is no such heading",
    "c.md: there is no such file",
  ]);
});

it("records a type that is reached but not exported, and nothing private", () => {
  const folder = scratch({
    "dist/index.d.ts": 'export { Gate } from "./gate.js";',
    "dist/gate.d.ts": `interface Options { limit: number }
      export declare const inner: 1;
      /** Help. */ export declare class Gate { private count; constructor(options: Options); }`,
  });
  const entry = join(folder, "dist/index.d.ts");
  expect(libraryRecord(programOf([entry]), folder, { lib: entry }).replace(/\s+/g, " ")).toBe(
    "lib Gate class Gate { constructor(options: Options); } interface Options { limit: number; } ",
  );
});

it("records commands, flags and choices, and no wording", () => {
  const help = `Usage: tool [options] [command]

Does things.

Options:
  --format <format>  how to print (choices: "table",
                     "json")
  -h, --help         display help

Reports:
  audit|check [options]  Check every
                         file.
  help [command]         display help

Example:
  tool audit
`;
  expect(readHelp(help)).toEqual({
    usage: "tool [options] [command]",
    flags: ['--format <format> ("table", "json")'],
    commands: ["audit"],
  });
});
