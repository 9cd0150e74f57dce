import { pathToFileURL } from "node:url";
import type { Location, Log, Notification } from "sarif";
import type { AuditReport, SkippedFile } from "../report.js";

const LEVELS = { block: "error", warn: "warning", log: "note" } as const;

/** An audit as a SARIF 2.1.0 log. What was skipped is among the run's notifications. */
export function auditSarif(report: AuditReport, root: string, version?: string): object {
  const about =
    (level: Notification.level, verb: string) =>
    (file: SkippedFile): Notification => ({
      level,
      message: { text: `${verb}: ${file.reason}` },
      locations: [locationOf(file.path)],
    });
  const exempt = report.exempt_files.map((path) => ({ path, reason: "in .phronesisignore" }));
  const rules = report.rules.map(({ rule_id, level, message }) => {
    const text = message.replace(/(?<!\w)\?([A-Za-z_]\w*)/g, "<$1>") || rule_id;
    return {
      id: rule_id,
      shortDescription: { text: rule_id },
      fullDescription: { text },
      help: { text },
      defaultConfiguration: { level: LEVELS[level] },
    };
  });
  return {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [
      {
        tool: {
          driver: {
            name: "phronesis",
            version,
            rules: [...rules, ...report.clean_rules.map((id) => ({ id }))],
          },
        },
        originalUriBaseIds: { SRCROOT: { uri: pathToFileURL(`${root}/`).href } },
        columnKind: "unicodeCodePoints",
        invocations: [
          {
            executionSuccessful: report.failed_files.length === 0,
            toolConfigurationNotifications: report.skipped_rules.map(({ rule_id, reason }) => ({
              level: "warning",
              message: { text: `Skipped the rule ${rule_id}: ${reason}` },
            })),
            toolExecutionNotifications: [
              ...report.failed_files.map(about("error", "Could not check")),
              ...report.skipped_files.map(about("note", "Skipped")),
              ...exempt.map(about("note", "Ran only syntax rules")),
            ],
          },
        ],
        results: report.rules.flatMap(({ rule_id, level, files }, ruleIndex) =>
          files.flatMap(({ path, lines, columns, details }) =>
            lines.map((startLine, at) => ({
              ruleId: rule_id,
              ruleIndex,
              level: LEVELS[level],
              message: { text: details[at] || rule_id },
              locations: [locationOf(path, { startLine, startColumn: columns[at] ?? 1 })],
            })),
          ),
        ),
      },
    ],
  } satisfies Log;
}

function locationOf(path: string, region?: { startLine: number; startColumn: number }): Location {
  const uri = path.split("/").map(encodeURIComponent).join("/");
  return { physicalLocation: { artifactLocation: { uri, uriBaseId: "SRCROOT" }, region } };
}
