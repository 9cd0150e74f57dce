import type { Verification } from "@nomos/agent-stack/project";
import { colors, print, printable, printJson, withExamples } from "@nomos/cli-kit";
import type { Command } from "commander";
import { positiveInteger } from "../flags.js";
import { guardOptions } from "../options.js";
import { currentProject } from "../project.js";

const HEADINGS = {
  dead: "never fires",
  redundant: "is redundant",
  deadlock: "cannot be satisfied",
};

export function addVerify(program: Command): void {
  withExamples(
    program
      .command("verify")
      .summary("Find dead rules, redundant rules and commit gates that cannot be opened.")
      .description(
        "Find dead rules, redundant rules and commit gates that cannot be opened. Exits 1 if there is one, and 2 if the solver ran out of time.",
      )
      .option(
        "--timeout-ms <ms>",
        "the solver's time for each question (default: 2000)",
        positiveInteger,
      )
      .option("--json", "print JSON")
      .action(async ({ timeoutMs, json }: { timeoutMs?: number; json?: boolean }) => {
        const { verifyRules } = await import("@nomos/agent-stack/project");
        const report = await verifyRules(currentProject(), { ...guardOptions, timeoutMs });
        if (json) printJson(report);
        else show(report);
        process.exitCode = report.complete ? Number(report.findings.length > 0) : 2;
        if (report.complete) return;
        process.stderr.write(
          "phronesis: the solver ran out of time; raise --timeout-ms, or split the rule\n",
        );
      }),
    "phronesis verify",
  );
}

function show({ rules, findings, unjudged }: Verification): void {
  for (const { kind, rule, message } of findings) {
    print(
      `${colors.bold(printable(rule))} ${colors.red(HEADINGS[kind])}\n  ${printable(message)}\n`,
    );
  }
  for (const reason of new Set(unjudged.map((each) => each.reason))) {
    const ids = unjudged.filter((each) => each.reason === reason).map(({ rule }) => rule);
    print(printable(`Could not fully judge, as ${reason}: ${ids.join(", ")}\n`));
  }
  print(`Rules: ${rules}. Findings: ${findings.length}. Not fully judged: ${unjudged.length}.`);
}
