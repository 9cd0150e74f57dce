import { counted, inert, type Paint, PLAIN } from "../report/paint.js";
import type { DriftEntry, DriftReport, DriftSource } from "./report.js";

/** A drift report for people to read. */
export function driftText(
  { sources, totals, truncated }: DriftReport,
  paint: Paint = PLAIN,
): string {
  const lines = sources.flatMap((source) => [
    `${paint.bold(inert(source.source))}: ${inert(summaryOf(source))}`,
    ...source.items.flatMap((item) => [
      `  ${(isSettled(item) ? paint.dim : paint.yellow)(inert(item.verdict).padEnd(14))} ${inert(item.subject)}`,
      `${" ".repeat(17)}${paint.dim(inert(evidenceOf(item)))}`,
      ...(item.suggestion ? [`${" ".repeat(17)}${inert(JSON.stringify(item.suggestion))}`] : []),
    ]),
  ]);
  const more = truncated ? " A higher limit shows more items." : "";
  return `${lines.join("\n")}\n\nUncovered: ${totals.uncovered_total}.${more}`;
}

export function isSettled({ verdict }: DriftEntry): boolean {
  return /^(?:covered|likely_covered|non_lintable|personal|current)$/.test(verdict);
}

export function summaryOf({ availability, uncovered_count, total_count }: DriftSource): string {
  if (availability.kind === "missing") return "nothing to read";
  if (availability.kind === "errored") return `could not be read: ${availability.reason}`;
  return `${counted(total_count, "item")}, ${uncovered_count} uncovered`;
}

/** An item's evidence on one line. */
export function evidenceOf({ evidence, category, verdict }: DriftEntry): string {
  const parts = Object.entries({ category, ...evidence }).flatMap(([key, value]) => {
    const text = [value ?? []].flat().join(", ");
    if (text === "") return [];
    const nearest = key === "rules" && verdict === "uncovered" ? "nearest rule" : key;
    return /^(?:files?|category)$/.test(key) ? text : `${nearest.replaceAll("_", " ")}: ${text}`;
  });
  return parts.join("; ");
}
