import { ScriptError } from "./error.js";
import { parse } from "./parser.js";
import { isFactQuery } from "./syntax.js";

const BUILT_IN =
  "len is_empty contains starts_with ends_with index_of sub_string split to_lower to_upper to_string push parse_int";

/** A condition has no host functions, so a mistyped call can be refused before it runs. */
export function checkCondition(source: string): void {
  const { calls, functions } = parse(source);
  for (const { name, args, at } of calls) {
    let problem: string;
    if (isFactQuery(name)) {
      if (args.length === 2) continue;
      problem = `write ${name}('predicate', [arguments]).`;
    } else {
      if (functions.has(`${name}/${args.length}`) || BUILT_IN.split(" ").includes(name)) continue;
      problem = `there is no function named ${name} for these values. Built in: facts_contain facts_count ${BUILT_IN}.`;
    }
    throw new ScriptError("script_syntax", problem, source, at);
  }
}
