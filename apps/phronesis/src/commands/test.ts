import { colors, print, printable, printJson, withExamples } from "@nomos/cli-kit";
import { type ExampleReport, type ExampleResult, testRules } from "@nomos/phronesis-guard";
import type { Command } from "commander";
import { guardOptions } from "../options.js";
import { currentProject } from "../project.js";

const FAULTS = {
  miss: "miss: the rule should fire on this, and let it pass",
  false_alarm: "false alarm: the rule should let this pass, and fired",
  error: "error: this could not be checked",
};

export function addTest(program: Command): void {
  withExamples(
    program
      .command("test")
      .description("Try each rule on its examples. No example's command is run.")
      .argument("[rule...]", "only the rules with these ids")
      .option("--rule <id>", "the same, for one rule")
      .option("--json", "print JSON")
      .action(async (ids: string[], { rule, json }: { rule?: string; json?: boolean }) => {
        const only = rule === undefined ? ids : [...ids, rule];
        const report = await testRules(currentProject(), { ...guardOptions, only });
        if (json) printJson(report);
        else show(report);
        const { misses, false_alarms, errors } = report.totals;
        process.exitCode = errors > 0 ? 2 : Number(misses + false_alarms > 0);
      }),
    "phronesis test",
    "phronesis test enforce-no-bare-except",
  );
}

function show({ results, totals, untested }: ExampleReport): void {
  for (const result of results) showFault(result);
  if (untested.length > 0) {
    print(printable(`Not tested, having no examples or being off: ${untested.join(", ")}\n`));
  }
  const { passed, ...faults } = totals;
  const counts = Object.entries(faults).flatMap(([name, count]) =>
    count > 0 ? ` ${name[0]?.toUpperCase()}${name.slice(1).replace("_", " ")}: ${count}.` : [],
  );
  if (results.length === 0)
    print('No example was run. Give a rule "examples": {"fires": […], "passes": […]}.');
  else print(`${passed} of ${results.length} examples passed.${counts.join("")}`);
}

function showFault({ rule_id, expected, index, example, outcome, message }: ExampleResult): void {
  if (outcome === "ok") return;
  print(`${colors.bold(printable(rule_id))}  examples.${expected}[${index}]`);
  print(`  ${colors.red(FAULTS[outcome])}`);
  print(printable(`  ${JSON.stringify(example).replace(/(?<=^.{300}).+/s, "…")}`));
  print(message === undefined ? "" : printable(`  ${message}\n`));
}
