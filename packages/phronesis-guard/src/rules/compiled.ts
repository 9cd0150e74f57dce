import { existsSync, readFileSync } from "node:fs";
import type { DerivedFact } from "@nomos/core-types";
import type { Tagging } from "@nomos/phronesis-journey/record";
import type { Plan } from "@nomos/phronesis-rete/sources";
import type { GuardOptions } from "../options.js";
import type { Project } from "../project.js";
import { providerFiles } from "../providers/files.js";
import { readInput } from "./inputs.js";
import type { Rulebook } from "./load.js";
import type { Notice, RuleHead } from "./rule.js";

/** All that hooks need of a project's rules. A hook parses only the parts that it uses. */
export interface CompiledParts {
  readonly pre: Plan<RuleHead>;
  readonly post: Plan<RuleHead>;
  readonly stop: Plan<RuleHead>;
  readonly tagging: Tagging;
  readonly summary: { readonly rules: readonly RuleHead[]; readonly notices: readonly Notice[] };
}

export interface CacheHeader {
  readonly buildId: string | undefined;
  readonly folder: string;
  readonly home: string | undefined;
  readonly providers: readonly string[];
  /** Each file that was read, with the length of its text, or -1 if it was absent. */
  readonly inputs: readonly (readonly [path: string, length: number])[];
  /** Where each part starts and ends, counted from the end of the inputs' texts. */
  readonly parts: Readonly<Record<keyof CompiledParts, readonly [number, number]>>;
  readonly overrides: readonly DerivedFact[];
  readonly outdated: Rulebook["outdated"];
  /** Something after the tool compares a file with its earlier text. */
  readonly needsEarlierText: boolean;
}

/** A project's rules, ready to run. */
export class CompiledRules {
  private readonly parsed: Partial<CompiledParts> = {};

  constructor(
    readonly header: CacheHeader,
    private readonly body: string,
  ) {}

  part<Name extends keyof CompiledParts>(name: Name): CompiledParts[Name] {
    this.parsed[name] ??= JSON.parse(this.body.slice(...this.header.parts[name]));
    return this.parsed[name] as CompiledParts[Name];
  }
}

export function cachePath({ folder }: Project): string {
  return `${folder}/cache/rules`;
}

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
