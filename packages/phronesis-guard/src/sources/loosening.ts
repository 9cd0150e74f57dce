import { existsSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import type { FileView, GuardPlugin } from "@nomos/core-types";
import { readText } from "@nomos/core-types/node";
import { type RulesFile, readRulesFile } from "../rules/read-file.js";
import { isObject, type Rule, readRule } from "../rules/read-rule.js";

/** In words, how a change to a policy file loosens the guard; undefined if it only adds. */
export function loosenedByFile(file: FileView, name: string): string | undefined {
  if (name === "loader.json") return `change which rules are loaded, in ${file.path}`;
  if (!existsSync(file.absolutePath)) return undefined;
  if (file.deleted)
    return /^(?:bugs|context)\.json$/.test(name) ? undefined : `remove ${file.path}`;
  if (name !== "rules.json") return undefined;
  const before = rulesIn(readText(file.absolutePath));
  if (before === undefined) return undefined;
  if (file.text === undefined)
    return `rewrite ${file.path} in a way that cannot be seen beforehand`;
  const after = rulesIn(file.text);
  // A broken file may be repaired with anything, so breaking it is one step from emptying it.
  if (after === undefined) return `leave ${file.path} unable to load`;
  if (!isDeepStrictEqual(before.rest.min_version, after.rest.min_version))
    return "change min_version";
  const raw = (text: string | undefined) => rawRules(text ?? "[]");
  const [old, next] = [raw(readText(file.absolutePath)), raw(file.text)];
  const lost = [...old].filter(([id, rule]) => !sameRule(rule, next.get(id)));
  return describe(lost.map(([id]) => `${next.has(id) ? "change" : "remove"} the rule ${id}`));
}

/** The same, for a call of one of the MCP server's tools. */
export function loosenedByTool(
  tool: string,
  input: Readonly<Record<string, unknown>>,
  folder: string,
): string | undefined {
  if (tool === "remove_rule") return `remove the rule ${input.rule_id}`;
  if (tool === "remove_predicate_provider") return `remove the provider ${input.name}`;
  if (tool === "add_predicate_provider") {
    return input.replace === true ? `replace the provider ${input.name}` : undefined;
  }
  if (tool === "save_rules") {
    return input.merge === false || input.phase ? "overwrite the rules on disk" : undefined;
  }
  if (tool !== "add_rule") return undefined;
  const existing = rawRules(readText(`${folder}/rules.json`) ?? "[]").get(String(input.id));
  const layered = existing === undefined && existsSync(`${folder}/loader.json`);
  if (layered) return `add the rule ${input.id}, which may replace a layer's`;
  return existing && !sameRule(existing, input) ? `change the rule ${input.id}` : undefined;
}

/** A source is not told the plugins, so any further verb or key is taken as some plugin's. */
function openVocabulary(rules: readonly unknown[]): GuardPlugin[] {
  const objects = rules.filter(isObject);
  const verbs = objects.flatMap((rule) => (isObject(rule.then) ? Object.keys(rule.then) : []));
  const inert = { phases: [], resolve: async () => [], help: "", explain: async () => undefined };
  const known = verbs.filter((verb) => /^(?:incident|ruling)$/i.test(verb));
  return [
    {
      name: "",
      verbs: Object.fromEntries(known.map((verb) => [verb.toLowerCase(), inert])),
      ruleKeys: { policy: inert },
    },
  ];
}

function rulesIn(text: string | undefined): RulesFile | undefined {
  try {
    return readRulesFile(text ?? "", "", {
      plugins: openVocabulary([...rawRules(text ?? "").values()]),
    });
  } catch {
    return undefined;
  }
}

function rawRules(text: string): Map<string, unknown> {
  const field = (object: unknown, name: string) =>
    isObject(object)
      ? Object.entries(object).find(([key]) => key.toLowerCase() === name)?.[1]
      : undefined;
  const document: unknown = JSON.parse(text.replace(/^\uFEFF/, ""));
  const list = Array.isArray(document) ? document : field(document, "rules");
  return new Map(
    (Array.isArray(list) ? list : []).map((rule) => [String(field(rule, "id")), rule]),
  );
}

/** Whether two rules act alike. Their shape, their examples and their letter case may differ. */
function sameRule(one: unknown, other: unknown): boolean {
  const effect = (raw: unknown) => {
    const rule: Rule = readRule(raw, openVocabulary([raw]));
    const { phase, priority, verb, message, branches, keys } = rule;
    const flags = [rule.audit, rule.silent, rule.docExcepted, rule.binds === false, rule.cooldown];
    return [phase, priority, verb, message, branches, keys, flags.map((flag) => flag || 0)];
  };
  try {
    return isDeepStrictEqual(effect(one), effect(other));
  } catch {
    return false;
  }
}

function describe(changes: readonly string[]): string | undefined {
  if (changes.length <= 2) return changes.join(" and ") || undefined;
  return `${changes[0]} and ${changes.length - 1} more`;
}
