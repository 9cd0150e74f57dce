import { isVariable } from "../variables.js";
import { parse } from "./parser.js";
import { isFactQuery, type Node } from "./syntax.js";

/** What a script could ask about the facts, known without running it. */
export interface ScriptMentions {
  /**
   * Each `facts_contain` (exact) and `facts_count` (not exact), with null for `*`, a variable or a
   * computed argument. A call whose whole list is computed has no arguments and is not exact.
   */
  readonly calls: { predicate: string; args: (string | null)[]; exact: boolean }[];
  /** Every string in the script if it reads `facts` or computes a predicate or a list; else none. */
  readonly literals: string[];
}

/** Says which facts to derive for a script. Throws a ScriptError if it does not parse. */
export function scriptMentions(script: string): ScriptMentions {
  const program = parse(script);
  const calls: ScriptMentions["calls"] = [];
  let opaque = program.names.has("facts");
  for (const { name, args } of program.calls) {
    if (!isFactQuery(name)) continue;
    const [first, list] = args;
    const predicate = constantOf(first);
    const items = list?.type === "array" ? list.items : undefined;
    if (predicate === null || items === undefined) opaque = true;
    if (predicate === null) continue;
    const exact = name === "facts_contain" && items !== undefined;
    calls.push({ predicate, args: items?.map(constantOf) ?? [], exact });
  }
  return { calls, literals: opaque ? [...program.strings] : [] };
}

function constantOf(node: Node | undefined): string | null {
  if (node?.type !== "literal" || node.value === null) return null;
  const text = String(node.value);
  return text === "*" || isVariable(text) ? null : text;
}
