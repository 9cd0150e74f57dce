import type { AuditReport, RuleHits, SkippedFile } from "../report.js";
import { readSource } from "../tree/read.js";
import { codeFrame } from "./code-frame.js";
import { counted, inert, type Paint, PLAIN } from "./paint.js";

const FRAMES_PER_RULE = 5;
const PLACES_PER_RULE = 20;
const PATHS_PER_REASON = 20;

/** An audit for people to read. An audit of one rule shows every hit; any other, the first few. */
export function auditText(report: AuditReport, root: string, paint: Paint = PLAIN): string {
  const frames = report.scope.rule === undefined ? FRAMES_PER_RULE : Number.POSITIVE_INFINITY;
  const exempt = report.exempt_files.map((path) => ({ path, reason: "in .phronesisignore" }));
  const sections = [
    ...report.rules.map((rule) => ruleText(rule, root, frames, paint)),
    report.skipped_rules.map(({ rule_id, reason }) =>
      inert(`Skipped the rule ${rule_id}: ${reason}`),
    ),
    [
      ...fileLists("Skipped", report.skipped_files),
      ...fileLists("Ran only syntax rules on", exempt),
      ...fileLists("Could not check", report.failed_files).map(paint.red),
    ],
    summary(report, paint),
  ];
  return sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n");
}

function levelText({ level }: RuleHits, paint: Paint): string {
  return { block: paint.red, warn: paint.yellow, log: paint.dim }[level](level.padEnd(5));
}

function ruleText(rule: RuleHits, root: string, frames: number, paint: Paint): string[] {
  const id = inert(rule.rule_id);
  const extent = `${counted(rule.hits, "hit")} in ${counted(rule.files.length, "file")}`;
  const text = [`${levelText(rule, paint)} ${paint.bold(id)}  ${paint.dim(extent)}`];
  let shown = 0;
  for (const { path, lines, columns, details } of rule.files) {
    const source = shown < frames ? readSource(`${root}/${path}`) : undefined;
    const code = source && "text" in source ? source.text.split("\n") : [];
    for (const [at, line] of lines.entries()) {
      if (shown >= frames + PLACES_PER_RULE) {
        return [...text, `  and ${rule.hits - shown} more: phronesis audit --rule ${id}`];
      }
      const column = columns[at] ?? 1;
      if (shown <= frames) text.push("");
      text.push(`  ${paint.cyan(`${inert(path)}:${line}:${column}`)}  ${inert(details[at] ?? "")}`);
      if (shown++ < frames) text.push(...codeFrame(code, line, column, paint));
    }
  }
  return text;
}

function fileLists(verb: string, files: readonly SkippedFile[]): string[] {
  return [...new Set(files.map((file) => file.reason))].flatMap((reason) => {
    const paths = files.filter((file) => file.reason === reason).map(({ path }) => `  ${path}`);
    const rest = paths.length - PATHS_PER_REASON;
    return [
      `${verb} ${counted(paths.length, "path")}: ${reason}`,
      ...paths.slice(0, PATHS_PER_REASON),
      ...(rest > 0 ? [`  and ${rest} more, which --json lists`] : []),
    ].map(inert);
  });
}

function summary(report: AuditReport, paint: Paint): string[] {
  const { rules, totals, clean_rules, files_scanned, scope } = report;
  const ran = rules.length + clean_rules.length;
  if (ran === 0) return ['Nothing was audited: no rule that can run has "audit": true.'];
  const width = Math.max(...rules.map(({ hits }) => String(hits).length));
  const rows = rules.map(
    (rule) =>
      `${levelText(rule, paint)} ${String(rule.hits).padStart(width)}  ${inert(rule.rule_id)}`,
  );
  const found =
    rules.length === 0
      ? "No hits"
      : `${totals.blocked} blocking, ${counted(totals.warned, "warning")}`;
  const since = scope.since === undefined ? "" : ` changed since ${inert(scope.since)}`;
  const extent = `${counted(ran, "rule")} on ${counted(files_scanned, "file")}${since}`;
  const incomplete = report.failed_files.length > 0 ? " The audit is incomplete." : "";
  return [...rows, `${paint.bold(found)} (${extent}, ${report.scan_duration_ms} ms).${incomplete}`];
}
