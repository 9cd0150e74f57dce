import { createApprover, saveApprover } from "@nomos/agentward";
import { print, printable, printJson, withExamples } from "@nomos/cli-kit";
import { NomosError } from "@nomos/core-types";
import type { Command } from "commander";
import { openIncidentIds, requireIncident, withProject } from "./project.js";
import { readSecret } from "./secret.js";

const ENDINGS = [
  ["clear", "clear", "clear an incident; the lock lifts with the last one"],
  ["false-alarm", "markFalseAlarm", "close an incident that did not happen"],
] as const;

export function addClearanceCommands(program: Command): void {
  for (const [name, method, description] of ENDINGS) {
    withExamples(program.command(name), `agentward ${name} --id inc-1 --token -`)
      .description(description)
      .requiredOption("--id <id>", "the incident")
      .requiredOption(
        "--token <token>",
        "an approver's secret or, with no approvers, your name; - reads it from stdin",
      )
      .option("--json", "print JSON")
      .action(({ id, token, json }: { id: string; token: string; json?: boolean }) =>
        withProject(async ({ ward }) => {
          await requireIncident(ward, id);
          const session = await ward[method](
            id,
            token === "-" ? await readSecret("Token: ") : token,
          );
          process.exitCode = session.lockdownActive ? 1 : 0;
          if (json) return printJson(session);
          const open = await openIncidentIds(ward);
          const state =
            open.length > 0 ? `Still locked by ${open.join(", ")}.` : "The lock is lifted.";
          print(printable(`${session.notes} ${state}`));
        }),
      );
  }

  withExamples(program.command("add-approver"), "agentward add-approver --id alice")
    .description(
      "let someone clear incidents with a secret, read from stdin; then no other token does",
    )
    .requiredOption("--id <id>", "the approver's name, which the history will show")
    .action(({ id }: { id: string }) =>
      withProject(async ({ ward, folder, settings }) => {
        if (settings.verify && (await openIncidentIds(ward)).length > 0) {
          throw new NomosError("locked", "approvers cannot change while an incident is open");
        }
        saveApprover(folder, createApprover(id, await readSecret("New secret: ")));
        print(printable(`${id} can now clear incidents.`));
      }),
    );
}
