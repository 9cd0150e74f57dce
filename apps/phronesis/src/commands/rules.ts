import { relative, resolve } from "node:path";
import { colors, print, printable, printJson, withExamples } from "@nomos/cli-kit";
import { findProject, migrateRules, projectAt, RulesError, validate } from "@nomos/phronesis-guard";
import type { Command } from "commander";
import { guardOptions } from "../options.js";
import { currentProject } from "../project.js";

export function addRules(program: Command): void {
  withExamples(
    program
      .command("validate")
      .summary("Check the rules and the other files that hooks read.")
      .description("Check the rules. Exits 1 if one cannot work, and 2 if they do not load.")
      .argument("[file]", "a rules file to check in place of the project's")
      .option("--json", "print JSON")
      .action(runValidate),
    "phronesis validate",
  );
  withExamples(
    program
      .command("migrate-rules")
      .description("Rewrite rules of the old shape (conditions, actions) as when and then.")
      .argument("<path>", "the rules file")
      .option("--check", "change nothing; exit 1 if any rule has the old shape")
      .option("--dry-run", "print the result, and change nothing")
      .option("--json", "print JSON")
      .action(runMigrate),
    "phronesis migrate-rules .phronesis/rules.json",
  );
}

async function runValidate(file: string | undefined, { json }: { json?: boolean }): Promise<void> {
  const project = file ? (findProject(".", process.env) ?? projectAt(resolve())) : currentProject();
  const result = await validate(project, { ...guardOptions, file: file && resolve(file) }).catch(
    (error) => {
      if (json && error instanceof RulesError) printJson({ ok: false, load_error: error.message });
      throw error;
    },
  );
  process.exitCode = result.ok ? 0 : 1;
  if (json) return printJson(result);
  for (const { file, rule, message, serious } of result.notices) {
    const place = `${relative(".", file)}${rule === undefined ? "" : `: rule "${rule}"`}`;
    const level = serious ? colors.red("error") : colors.yellow("notice");
    print(`${level} ${printable(`${place}: ${message}`)}`);
  }
  const faults = result.notices.filter((notice) => notice.serious).length;
  const count = (n: number, noun: string) => `${n} ${noun}${n === 1 ? "" : "s"}`;
  print(`${count(result.rules, "rule")}, ${faults === 0 ? "all valid" : count(faults, "fault")}.`);
}

function runMigrate(path: string, flags: { check?: boolean; dryRun?: boolean; json?: boolean }) {
  const write = !flags.check && !flags.dryRun;
  const { migrated, text } = migrateRules(resolve(path), { ...guardOptions, write });
  if (flags.check && migrated.length > 0) process.exitCode = 1;
  const names = printable(migrated.join(", "));
  if (flags.json) printJson({ migrated, written: write && migrated.length > 0 });
  else if (flags.dryRun) process.stdout.write(text);
  else if (migrated.length === 0) print("No rule has the old shape.");
  else if (write) print(`Rewrote ${names}. The old file is ${path}.bak.`);
  else print(`In the old shape: ${names}.`);
}
