import { type Html, html, moment, note, number, table } from "./html.js";
import type { RuleUse } from "./overview.js";

const COLUMNS = {
  blocked: "Blocked",
  observed: "Would block",
  asked: "Asked",
  warned: "Warned",
  logged: "Logged",
  waived: "Let through",
} as const;

function named({ rule_id, rule }: RuleUse): Html {
  const off = rule?.phase === "none" ? "(switched off) " : "";
  return html`<code>${rule_id}</code><div class="note">${off}${rule?.message ?? "No longer among the rules."}</div>`;
}

export function firedSection(rules: readonly RuleUse[]): Html {
  const fired = rules.filter((rule) => rule.last_fired > 0);
  if (fired.length === 0) return note("No rule has fired.");
  const columns = (Object.keys(COLUMNS) as (keyof typeof COLUMNS)[]).filter((name) =>
    fired.some((rule) => rule[name] > 0),
  );
  const most = Math.max(1, ...fired.map(({ characters }) => characters));
  const rows = fired.map((rule) => [
    named(rule),
    ...columns.map((name) =>
      rule[name] > 0 ? number(rule[name]) : html`<span class="note">–</span>`,
    ),
    html`${number(rule.characters)}<svg class="bar" width="64" height="8" aria-hidden="true"><rect width="${Math.ceil((64 * rule.characters) / most)}" height="8" rx="2"/></svg>`,
    number(rule.summary_characters),
    html`<time>${moment(rule.last_fired).slice(0, -3)}</time>`,
  ]);
  const headings = [
    "Rule",
    ...columns.map((name) => `#${COLUMNS[name]}`),
    "#Characters sent",
    "#Per session",
    "Last fired",
  ];
  const observed =
    columns.includes("observed") &&
    " “Would block” counts calls that ran only because the guard was observing.";
  return html`${note(html`“Characters sent” sums a rule’s messages to the model. “Per session” is its line in the summary with which a session starts, where that has room for it.${observed}`)}${table(headings, rows)}`;
}

export function quietSection(rules: readonly RuleUse[]): Html {
  const quiet = rules.filter((rule) => rule.last_fired === 0);
  if (quiet.length === 0) return note("Every rule has fired.");
  const cost = quiet.reduce((sum, rule) => sum + rule.summary_characters, 0);
  const rows = quiet
    .toSorted((a, b) => b.summary_characters - a.summary_characters)
    .map((rule) => [named(rule), rule.rule?.verb, number(rule.summary_characters)]);
  return html`${note(html`Together they cost up to ${number(cost)} characters a session. A rule with <code>"silent": true</code> costs none, and still fires.`)}
<p class="names">${quiet.map(({ rule_id }) => html`<code>${rule_id}</code> `)}</p>
<details><summary>What each says and costs</summary>${table(["Rule", "Verb", "#Per session"], rows)}</details>`;
}
