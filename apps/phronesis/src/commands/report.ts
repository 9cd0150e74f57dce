import { resolve } from "node:path";
import { print, printable, printJson, withExamples } from "@nomos/cli-kit";
import { writeAtomic } from "@nomos/core-types/node";
import type { Command } from "commander";
import { guardOptions } from "../options.js";
import { currentProject } from "../project.js";

interface Flags {
  out?: string;
  since?: string;
  session?: string;
  json?: boolean;
}

export function addReport(program: Command): void {
  withExamples(
    program
      .command("report")
      .description("Write one HTML page on debt, rules and their cost, a session, and drift.")
      .option(
        "-o, --out <file>",
        "where to write it, or - for stdout (default: .phronesis/report.html)",
      )
      .option("--since <span>", "only this far back, such as 24h or 2w")
      .option("--session <id>", "the session to show (default: the latest)")
      .option("--json", "print the page's data as JSON instead")
      .action(run),
    "phronesis report --since 2w --out guard.html",
  );
}

async function run({ out, json, ...scope }: Flags): Promise<void> {
  const { overview, overviewHtml } = await import("@nomos/phronesis-audit/page");
  const project = currentProject();
  const data = await overview(project, { ...guardOptions, ...scope });
  if (json) return printJson(data);
  if (out === "-") return print(overviewHtml(data));
  const path = resolve(out ?? `${project.folder}/report.html`);
  writeAtomic(path, overviewHtml(data), { durable: false });
  print(printable(path));
}
