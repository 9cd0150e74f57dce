import { writeAtomic } from "@nomos/core-types/node";
import { planTagging } from "@nomos/phronesis-journey";
import { symbolsOf } from "../graph/symbols.js";
import { type GuardOptions, sourcesFor } from "../options.js";
import type { Project } from "../project.js";
import { type CacheHeader, type CompiledParts, CompiledRules, cachePath } from "./compiled.js";
import { readInput } from "./inputs.js";
import { headOf, loadRulebook, planRules } from "./load.js";

/** Loads and plans a project's rules, and caches the result if the build is named. */
export async function compile(
  project: Project,
  options: GuardOptions,
  providers: readonly string[],
  read: (path: string) => string | undefined = readInput,
): Promise<CompiledRules> {
  const inputs = new Map<string, string | undefined>();
  const { rules, notices, overrides, journey, outdated } = await loadRulebook(
    project,
    options,
    (path) => inputs.set(path, read(path)).get(path),
  );
  const sources = sourcesFor(options);
  const parts: CompiledParts = {
    pre: await planRules(rules, "pre", options),
    post: await planRules(rules, "post", options),
    stop: await planRules(rules, "stop", options),
    tagging: await planTagging(journey, sources),
    summary: { rules: rules.map(headOf), notices },
  };
  let body = "";
  const places = Object.entries(parts).map(([name, part]) => {
    const start = body.length;
    body += JSON.stringify(part);
    return [name, [start, body.length]];
  });
  const header: CacheHeader = {
    buildId: options.buildId,
    folder: project.folder,
    // Only layers can name a path under the home folder.
    home: inputs.get(`${project.folder}/loader.json`) ? (options.env?.HOME ?? "") : undefined,
    providers,
    inputs: [...inputs].map(([path, text]) => [path, text?.length ?? -1]),
    parts: Object.fromEntries(places),
    overrides,
    outdated,
    graph: [parts.pre, parts.post, parts.stop].some(({ uses }) =>
      uses.graph?.some((use) => use.predicate !== "edited_file"),
    ),
    binds: rules.some((rule) => rule.verb === "block" && symbolsOf(rule).length > 0),
    needsEarlierText:
      rules.some((rule) => rule.phase === "post" && rule.onContent) || "diff" in parts.post.uses,
  };
  if (options.buildId !== undefined && rules.length > 0) {
    try {
      const text = `${JSON.stringify(header)}\n${[...inputs.values()].join("")}${body}`;
      writeAtomic(cachePath(project), text, { durable: false });
    } catch {
      // A read-only project is checked all the same, only more slowly.
    }
  }
  return new CompiledRules(header, body);
}
