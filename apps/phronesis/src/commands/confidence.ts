import { colors, print, printable, printJson, table, withExamples } from "@nomos/cli-kit";
import {
  confidenceEnabled,
  confidenceOf,
  endUnit,
  readToolchains,
  startBugUnit,
  startUnit,
} from "@nomos/phronesis-journey";
import type { Command } from "commander";
import { currentProject } from "../project.js";
import { showCalibration } from "./calibration.js";

type Flags = { json?: boolean };

export function addConfidence(program: Command): void {
  withExamples(
    program
      .command("confidence")
      .description("Show the evidence for the code as it is now, and how to earn what is missing.")
      .option("--subject <unit>", "a work unit other than the open one")
      .option("--calibration", "show how often the agent's claims were true")
      .option("--json", "print JSON")
      .action(showConfidence),
    "phronesis confidence",
  );
  withExamples(
    program
      .command("toolchains")
      .description("List the build and test tools whose output counts as evidence.")
      .option("--json", "print JSON")
      .action(showToolchains),
    "phronesis toolchains",
  );
  const unit = program.command("unit").description("Name or close the piece of work in hand.");
  withExamples(unit, "phronesis unit start login-fix", "phronesis unit end");
  unit
    .command("start")
    .description("Open a work unit.")
    .argument("[id]", "its name")
    .option("--bug <id>", "the bug in bugs.json that it fixes")
    .option("--json", "print JSON")
    .action((id: string | undefined, { bug, json }: Flags & { bug?: string }) => {
      const { folder } = currentProject();
      const subject = bug ? startBugUnit(folder, bug, id) : startUnit(folder, Date.now(), id);
      if (json) printJson({ subject });
      else print(`Opened ${subject}.`);
    });
  unit
    .command("end")
    .description("Close the open work unit.")
    .option("--json", "print JSON")
    .action(({ json }: Flags) => {
      const subject = endUnit(currentProject().folder) ?? null;
      if (json) printJson({ subject });
      else print(subject ? printable(`Closed ${subject}.`) : "No unit is open.");
    });
}

async function showConfidence({
  subject,
  calibration,
  json,
}: Flags & { subject?: string; calibration?: boolean }): Promise<void> {
  const project = currentProject();
  if (calibration) return showCalibration(project.folder, json);
  const enabled = confidenceEnabled(project.folder);
  const { signals, ...rest } = await confidenceOf(project, { cwd: process.cwd(), subject });
  const passed = signals.filter(({ state }) => state === "pass").map(({ name }) => name);
  const report = { subject: rest.subject ?? null, band: rest.band, signals: passed };
  if (json) return printJson({ ...report, enabled, details: signals });
  if (!enabled) return print("Confidence is off. `phronesis init --packs confidence` turns it on.");
  const rows = signals.map(({ name, state, advice }) => [name, state, advice]);
  print(
    `Confidence: ${colors.bold(rest.band)}${printable(report.subject ? ` (${report.subject})` : "")}\n`,
  );
  print(table(["signal", "state", "to earn it"], rows));
}

function showToolchains({ json }: Flags): void {
  const { toolchains, warnings } = readToolchains(currentProject().folder);
  const listed = toolchains.map(({ id, matches }) =>
    typeof matches === "string"
      ? { id, source: "toolchains.json", matches }
      : { id, source: "built in", matches: matches.source },
  );
  for (const warning of warnings) process.stderr.write(`${printable(warning)}\n`);
  if (json) printJson({ toolchains: listed, warnings });
  else print(table(["id", "source", "matches"], listed.map(Object.values)));
}
