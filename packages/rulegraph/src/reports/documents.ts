import type { ArbitrationResult, RuleNode } from "../model.js";
import { excerpt } from "./excerpt.js";

/** Rules, a result or both as indented JSON. */
export function toJson({
  rules,
  result,
}: {
  readonly rules?: readonly RuleNode[];
  readonly result?: ArbitrationResult;
}): string {
  return JSON.stringify({ rules, rule_count: rules?.length, result }, null, 2);
}

/** A Markdown report of results, such as for a pull request. Questions stay plain text in it. */
export function toMarkdown(results: readonly ArbitrationResult[]): string {
  const heading = "## Rule arbitration";
  if (results.length === 0) return `${heading}\n\nThere are no results.\n`;
  const rows = results.map(({ tier, confidence, query, contradictions }) => {
    const question = excerpt(query, 50)
      .replace(/[\\`*_[\]<>|~&$]/g, "\\$&")
      // An escape does not stop GitHub from notifying whoever is mentioned.
      .replaceAll("@", "@&#8203;");
    const cells = [
      tier,
      `${Math.round(confidence * 100)}%`,
      question,
      contradictions.length || "-",
    ];
    return `| ${cells.join(" | ")} |`;
  });
  return [
    heading,
    "",
    results.length === 1 ? "1 result." : `${results.length} results.`,
    "",
    "| Tier | Confidence | Query | Contradictions |",
    "| --- | --- | --- | --- |",
    ...rows,
    "",
    "<details><summary>JSON</summary>",
    "",
    // No line of indented JSON starts with a backtick, so none can close the fence.
    "```json",
    JSON.stringify(results, null, 2),
    "```",
    "",
    "</details>",
    "",
  ].join("\n");
}
