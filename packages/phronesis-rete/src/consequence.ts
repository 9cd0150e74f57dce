// Reads a whole match out of its tokens. Parts that are the same for every firing of a rule are
// frozen and shared, because a long run's cost is mostly the memory that its consequences take.
import { type Token, valueAt } from "./beta.js";
import type { Production } from "./production.js";
import type { Bindings, Consequence, ScriptCount } from "./rule.js";
import { substitute } from "./variables.js";

const NO_COUNTS = /* @__PURE__ */ Object.freeze([]);

export function bindingsOf({ variables }: Production, token: Token): Bindings {
  const bindings: Record<string, string> = {};
  for (let i = 0; i < variables.length; i++) {
    const variable = variables[i] as Production["variables"][number];
    bindings[variable.name] = valueAt(token, variable);
  }
  return bindings;
}

export function factIdsOf({ noSources }: Production, token: Token): string[] {
  const ids = new Array<string>(noSources.length);
  for (let link = token, i = ids.length - 1; i >= 0; link = link.parent as Token) {
    if (link.element !== null) ids[i--] = link.element.fact.id;
  }
  return ids;
}

function sourcesOf({ noSources }: Production, token: Token): readonly (string | null)[] {
  let sources: (string | null)[] | undefined;
  for (let link = token, i = noSources.length; i > 0; link = link.parent as Token) {
    if (link.element === null) continue;
    i--;
    const { source } = link.element.fact;
    if (source === undefined) continue;
    sources ??= [...noSources];
    sources[i] = source;
  }
  return sources ?? noSources;
}

function kindOf(actionType: string): Consequence["kind"] {
  switch (actionType) {
    case "block":
    case "warn":
    case "ask":
    case "constraint_violation":
    case "constraint_warning":
      return "constraint";
    default:
      return "event";
  }
}

/** A consequence for each of the rule's actions. */
export function conclude(
  token: Token,
  bindings: Bindings,
  counts: readonly ScriptCount[] | undefined,
  guard_error: string | undefined,
): Consequence[] {
  const production = token.node.production as Production;
  const { rule, payloads } = production;
  const provenance = {
    source: "rule_firing" as const,
    rule_id: rule.id,
    bound_facts: factIdsOf(production, token),
    fact_sources: sourcesOf(production, token),
    bindings,
    script_counts: counts ?? NO_COUNTS,
  };
  const consequences = new Array<Consequence>(payloads.length);
  for (let i = 0; i < payloads.length; i++) {
    const written = payloads[i] as Consequence["payload"];
    const { action_type } = written;
    const message = substitute(written.message, bindings);
    const payload = message === written.message ? written : { action_type, message };
    const consequence = { kind: kindOf(action_type), predicate: rule.id, payload, provenance };
    consequences[i] = guard_error === undefined ? consequence : { ...consequence, guard_error };
  }
  return consequences;
}
