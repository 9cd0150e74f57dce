import type { WardEvent } from "@nomos/agentward";
import { print, printJson, table, withExamples } from "@nomos/cli-kit";
import type { Command } from "commander";
import { requireIncident, withProject } from "./project.js";

function detailOf(entry: WardEvent): string {
  switch (entry.event) {
    case "opened":
      return [
        entry.kind,
        entry.agent_id && `agent ${entry.agent_id}`,
        entry.summary,
        entry.paths.join(", "),
      ]
        .filter(Boolean)
        .join("; ");
    case "inventory":
      return `${entry.replace ? "replaced by" : "added"} ${entry.paths.join(", ") || "nothing"}`;
    case "blocked":
      return entry.action;
    case "refused":
      return entry.reason;
    default:
      return "";
  }
}

export function addReportCommands(program: Command): void {
  withExamples(program.command("status"), "agentward status --json")
    .description("list the incidents; exit 1 while any is open")
    .option("--json", "print JSON")
    .action(({ json }: { json?: boolean }) =>
      withProject(async ({ ward, folder, settings }) => {
        const incidents = await ward.incidents();
        const open = incidents.filter((session) => session.lockdownActive).length;
        const verified = settings.verify !== undefined;
        process.exitCode = open > 0 ? 1 : 0;
        if (json) return printJson({ locked: open > 0, folder, verified, incidents });
        print(open > 0 ? `Locked: ${open} open incident(s).` : "Not locked.");
        if (open > 0 && !verified) print("There are no approvers, so any token clears.");
        if (incidents.length === 0) return;
        const rows = incidents.map(
          ({ incident, status, inventory, blockedActions, clearanceToken }) => [
            incident.incidentId,
            status,
            incident.kind,
            incident.agentId,
            inventory.length,
            blockedActions.length,
            clearanceToken ?? "",
          ],
        );
        print(
          table(["Incident", "Status", "Kind", "Agent", "Paths", "Blocked", "Cleared by"], rows),
        );
      }),
    );

  withExamples(program.command("history"), "agentward history --id inc-1")
    .description("show who opened, what was blocked and who cleared")
    .option("--id <id>", "only this incident")
    .option("--json", "print JSON")
    .action(({ id, json }: { id?: string; json?: boolean }) =>
      withProject(async ({ ward, store }) => {
        if (id !== undefined) await requireIncident(ward, id);
        const history = (await store.history()).filter(
          (entry) => id === undefined || entry.incident_id === id.trim(),
        );
        if (json) return printJson(history);
        const rows = history.map((entry) => [
          entry.at,
          entry.incident_id,
          entry.event,
          entry.by,
          detailOf(entry),
        ]);
        print(
          rows.length > 0
            ? table(["When", "Incident", "Event", "By", "Detail"], rows)
            : "No incidents.",
        );
      }),
    );
}
