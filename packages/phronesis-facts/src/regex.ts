export { checkRegex, matchingPatterns, namedMatches } from "./regex/match.js";
