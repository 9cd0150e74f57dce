export { type Match, type MatchOptions, matchPlan } from "./sources/match.js";
export { type Branch, makePlan, mentionsOf, type Plan, type Use } from "./sources/plan.js";
