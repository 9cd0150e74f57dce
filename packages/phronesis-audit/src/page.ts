export { type Overview, type OverviewOptions, overview } from "./page/overview.js";
export { overviewHtml } from "./page/page.js";
