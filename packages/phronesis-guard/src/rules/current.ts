import { existsSync, readFileSync } from "node:fs";
import type { GuardOptions } from "../options.js";
import type { Project } from "../project.js";
import { providerFiles } from "../providers/files.js";
import { type CacheHeader, CompiledRules, cachePath } from "./compiled.js";
import { readInput } from "./inputs.js";

/**
 * The rules as they are on disk now. The cache holds a copy of every file that it was made from,
 * and is used only if each is still the same, character for character.
 */
export async function compiledRules(
  project: Project,
  options: GuardOptions,
): Promise<CompiledRules> {
  const providers = providerFiles(project);
  const cached = options.buildId === undefined ? undefined : fromCache(project, options, providers);
  return cached ?? (await import("./compile.js")).compile(project, options, providers);
}

function fromCache(project: Project, options: GuardOptions, providers: readonly string[]) {
  try {
    const text = readFileSync(cachePath(project), "utf8");
    let at = text.indexOf("\n") + 1;
    const header: CacheHeader = JSON.parse(text.slice(0, at));
    if (header.buildId !== options.buildId || header.folder !== project.folder) return undefined;
    if (header.home !== undefined && header.home !== options.env?.HOME) return undefined;
    if (header.providers.join("\0") !== providers.join("\0")) return undefined;
    for (const [path, length] of header.inputs) {
      const stored = length < 0 ? undefined : text.slice(at, at + length);
      // Node reads plain UTF-8 in one step, which is all that nearly every file needs.
      const plain = existsSync(path) ? readFileSync(path, "utf8") : undefined;
      if (plain !== stored && readInput(path) !== stored) return undefined;
      at += Math.max(length, 0);
    }
    const whole = text.length - at === header.parts.summary[1];
    return whole ? new CompiledRules(header, text.slice(at)) : undefined;
  } catch {
    // Whatever went wrong, compiling either mends it or reports it properly.
    return undefined;
  }
}
