import { print, printJson, table } from "@nomos/cli-kit";

/** `confidence --calibration`: how often the agent's claims were true. */
export async function showCalibration(folder: string, json: boolean | undefined): Promise<void> {
  const { claimCalibration } = await import("@nomos/agent-stack/project");
  const report = await claimCalibration(folder);
  if (json) return printJson(report);
  if (report.all.claims === 0) {
    return print("No claim is recorded yet. `phronesis init --packs claims` turns that on.");
  }
  const rows = Object.entries(report).map(([kind, tally]) => [
    kind,
    tally.claims,
    tally.supported,
    tally.contradicted,
    tally.unsupported,
    tally.accuracy === null ? "-" : `${Math.round(100 * tally.accuracy)}%`,
  ]);
  print(table(["claim", "made", "true", "false", "unsupported", "true when checked"], rows));
}
