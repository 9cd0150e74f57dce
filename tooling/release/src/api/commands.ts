import { type Place, run } from "../sandbox.js";

/** A program's commands, arguments and flags, as its `--help` pages give them. */
export async function commandRecord(place: Place, words: readonly string[]): Promise<string> {
  const { stdout } = await run(place, [...words, "--help"]);
  const { usage, flags, commands } = readHelp(stdout);
  let record = `${[usage, ...flags.map((flag) => `  ${flag}`)].join("\n")}\n`;
  for (const command of commands) record += await commandRecord(place, [...words, command]);
  return record;
}

/** Reads one page of commander's help, without the wording, which is free to change. */
export function readHelp(help: string): { usage: string; flags: string[]; commands: string[] } {
  const [first = "", ...sections] = help.replace(/\n {3,}/g, " ").split("\n\n");
  const usage = first.replace("Usage: ", "").trim();
  const rows = sections
    .filter((section) => /^(?!Arguments:|Examples?:).*:\n {2}/.test(section))
    .flatMap((section) => section.trim().split("\n").slice(1))
    .map((row) => row.trim().split(/ {2,}/));
  const flags = rows.flatMap(([term = "", text = ""]) => {
    if (!term.startsWith("-") || term === "-h, --help") return [];
    const choices = /\(choices: ("[^"]*"(?:, "[^"]*")*)/.exec(text)?.[1];
    return choices ? `${term} (${choices})` : term;
  });
  const names = rows.flatMap(([term = ""]) => /^(?!help\b)[a-z][\w-]*/.exec(term)?.[0] ?? []);
  return { usage, flags: flags.sort(), commands: usage.includes("[command]") ? names.sort() : [] };
}
