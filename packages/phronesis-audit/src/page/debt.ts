import type { RuleTrend, Trend } from "../trend.js";
import { badge, type Html, html, moment, note, number, table } from "./html.js";

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [960, 200, 52, 16, 12, 26];

/** The hits of each audit at one level, or at all of them. Audits are told apart by their order. */
export function totalsOf({ rules }: Trend, level?: string): { ts: number; hits: number }[] {
  const totals = new Map<string, { ts: number; hits: number }>();
  for (const rule of rules) {
    let twin = 0;
    for (const [at, { ts, hits }] of rule.history.entries()) {
      twin = rule.history[at - 1]?.ts === ts ? twin + 1 : 0;
      const counts = level === undefined ? rule.level !== "log" : rule.level === level;
      const before = totals.get(`${ts} ${twin}`)?.hits ?? 0;
      totals.set(`${ts} ${twin}`, { ts, hits: before + (counts ? hits : 0) });
    }
  }
  return [...totals.values()].sort((a, b) => a.ts - b.ts);
}

export function debtSection(debt: Trend): Html {
  if (debt.snapshots_considered === 0) {
    return note(html`No audit is on record. Each <code>phronesis audit</code> adds a point here.`);
  }
  if (debt.rules.length === 0) return note("The audits found nothing.");
  const rows = debt.rules.map((rule) => [
    html`<code>${rule.rule_id}</code>`,
    badge(rule.level, rule.level === "block" ? "bad" : "warn"),
    sparkline(rule),
    number(rule.first_hits),
    number(rule.last_hits),
    change(rule.net_change),
  ]);
  return html`${chart(debt)}${table(["Rule", "Level", "Trend", "#First", "#Latest", "#Change"], rows)}`;
}

function change(by: number): Html {
  const text = by === 0 ? "0" : `${by > 0 ? "+" : "−"}${number(Math.abs(by))}`;
  return html`<span class="${by === 0 ? "" : by < 0 ? "good" : "bad"}">${text}</span>`;
}

function chart(debt: Trend): Html {
  const series = [
    { name: "warnings", tone: "warn", points: totalsOf(debt, "warn") },
    { name: "blocks", tone: "bad", points: totalsOf(debt, "block") },
  ];
  const audits = series[0]?.points ?? [];
  const most = Math.max(2, ...series.flatMap(({ points }) => points.map(({ hits }) => hits)));
  const top = most + (most % 2);
  const across = (at: number) => (audits.length > 1 ? at / (audits.length - 1) : 0.5);
  const x = (at: number) => Math.round(LEFT + across(at) * (WIDTH - LEFT - RIGHT));
  const y = (hits: number) => Math.round(TOP + (1 - hits / top) * (HEIGHT - TOP - BOTTOM));
  const grid = [0, top / 2, top].map(
    (hits) =>
      html`<line x1="${LEFT}" x2="${WIDTH - RIGHT}" y1="${y(hits)}" y2="${y(hits)}"/><text x="${LEFT - 10}" y="${y(hits) + 4}" text-anchor="end">${number(hits)}</text>`,
  );
  const lines = series.map(({ name, tone, points }) => {
    const dots = points.map(
      ({ ts, hits }, at) =>
        html`<circle cx="${x(at)}" cy="${y(hits)}" r="3.5"><title>${moment(ts)}, ${name}: ${hits}</title></circle>`,
    );
    return html`<g class="${tone}"><polyline points="${points.map(({ hits }, at) => `${x(at)},${y(hits)} `)}"/>${dots}</g>`;
  });
  const label = (at: number, anchor: string) =>
    html`<text x="${x(at)}" y="${HEIGHT - 4}" text-anchor="${anchor}">${moment(audits[at]?.ts ?? 0).slice(0, -3)}</text>`;
  const dates =
    audits.length > 1 ? [label(0, "start"), label(audits.length - 1, "end")] : label(0, "middle");
  return html`${note(html`Hits in each audit of the whole project: <span class="bad">●&nbsp;blocks</span> <span class="warn">●&nbsp;warnings</span>`)}
<div class="scroll"><svg class="chart" viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="Hits in each audit">${grid}${lines}${dates}</svg></div>`;
}

function sparkline({ history }: RuleTrend): Html {
  const most = Math.max(1, ...history.map(({ hits }) => hits));
  const points = history.map(
    ({ hits }, at) =>
      `${Math.round(2 + (116 * at) / Math.max(1, history.length - 1))},${Math.round(18 - (16 * hits) / most)} `,
  );
  return html`<svg width="120" height="20" role="img" aria-label="${history.map(({ hits }) => hits).join(", ")}"><polyline points="${points}"/></svg>`;
}
