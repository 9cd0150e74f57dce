export const STYLE = `
:root { color-scheme: light dark; --page: #f6f7f9; --card: #fff; --text: #1c2128; --soft: #59636e;
  --line: #dde1e6; --accent: #2563c4; --bad: #c22432; --warn: #8f5b00; --good: #19733a; }
@media (prefers-color-scheme: dark) {
  :root { --page: #0f1318; --card: #181d24; --text: #e4e8ed; --soft: #9ba6b2;
    --line: #2d353f; --accent: #78adf7; --bad: #ff8a8a; --warn: #e5b454; --good: #66cf8b; }
}
* { box-sizing: border-box; }
body { max-width: 1080px; margin: 0 auto; padding: 28px 20px; background: var(--page); color: var(--text);
  font: 15px/1.45 system-ui, sans-serif; overflow-wrap: anywhere; }
h1 { margin: 0; font-size: 26px; }
h2 { margin: 0 0 6px; font-size: 18px; }
h3 { margin: 16px 0 2px; font-size: 15px; }
h3 span { font-weight: 400; }
code, time { font: 13px ui-monospace, "SF Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace; }
time { color: var(--soft); white-space: nowrap; }
section, .tiles div { background: var(--card); border: 1px solid var(--line); border-radius: 10px; }
section { margin-top: 16px; padding: 18px 20px; }
.tiles { display: grid; grid-template-columns: repeat(auto-fit, minmax(140px, 1fr)); gap: 12px; margin: 18px 0 0; }
.tiles div { padding: 12px 16px; }
dt, .note, summary { color: var(--soft); font-size: 13px; }
dd { margin: 0; font-size: 26px; font-weight: 600; }
p { margin: 6px 0; }
summary { cursor: pointer; padding: 4px 0; }
.scroll { overflow-x: auto; }
table { width: 100%; min-width: 620px; border-collapse: collapse; }
th { color: var(--soft); font-size: 13px; font-weight: 500; text-align: left; white-space: nowrap; }
th, td { padding: 7px 16px 7px 0; vertical-align: baseline; }
th:last-child, td:last-child { padding-right: 0; }
td { border-top: 1px solid var(--line); }
td:has(> .badge:only-child) { width: 130px; }
.number { text-align: right; white-space: nowrap; font-variant-numeric: tabular-nums; }
.bad { color: var(--bad); } .warn { color: var(--warn); } .good { color: var(--good); } .plain { color: var(--soft); }
.badge { display: inline-block; margin-right: 6px; padding: 0 8px; border: 1px solid; border-radius: 10px;
  font-size: 12px; white-space: nowrap; }
.names code { display: inline-block; margin: 2px 2px 2px 0; padding: 1px 7px; border-radius: 5px; background: var(--page); }
svg { color: var(--accent); vertical-align: middle; }
.chart { width: 100%; min-width: 620px; margin-bottom: 8px; }
.bar { margin-left: 8px; }
polyline { fill: none; stroke: currentColor; stroke-width: 2; stroke-linejoin: round; }
circle, rect { fill: currentColor; }
line { stroke: var(--line); }
text { fill: var(--soft); font-size: 12px; }
ol { margin: 8px 0; padding: 0; list-style: none; }
.step { display: grid; grid-template-columns: 76px minmax(0, 1fr); align-items: baseline; padding: 5px 0 5px 12px;
  border-left: 3px solid var(--line); }
.step code { white-space: pre-wrap; }
.timeline > li > details > summary { padding-left: 12px; border-left: 3px solid var(--line); }
.bad-edge { border-color: var(--bad); } .warn-edge { border-color: var(--warn); }
.said { color: var(--soft); font-size: 13px; }
`;
