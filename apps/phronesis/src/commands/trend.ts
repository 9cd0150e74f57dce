import { colors, print, printJson, withExamples } from "@nomos/cli-kit";
import { type TrendOptions, trend, trendText } from "@nomos/phronesis-audit";
import { type Command, Option } from "commander";
import { positiveInteger } from "../flags.js";
import { currentProject } from "../project.js";

export function addTrend(program: Command): void {
  withExamples(
    program
      .command("trend")
      .description("Show how each rule's hits have changed from audit to audit.")
      .option("--last <n>", "how many audits to compare (default: 5)", positiveInteger)
      .option("--since <span>", "the audits this far back, such as 24h or 2w")
      .option("--rule <id>", "only this rule")
      .addOption(new Option("--format <format>", "how to print").choices(["table", "json"]))
      .option("--json", "print JSON")
      .action(
        ({ json, format, ...options }: TrendOptions & { json?: boolean; format?: string }) => {
          const report = trend(currentProject(), options);
          if (json || format === "json") printJson(report);
          else print(trendText(report, colors));
        },
      ),
    "phronesis trend --since 2w",
  );
}
