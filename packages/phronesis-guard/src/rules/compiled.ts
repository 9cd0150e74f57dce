import type { DerivedFact } from "@nomos/core-types";
import type { Tagging } from "@nomos/phronesis-journey/record";
import type { Plan } from "@nomos/phronesis-rete/sources";
import type { Project } from "../project.js";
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
  /** Some rule of a hook reads the code graph. */
  readonly graph: boolean;
  /** Some rule that blocks may be bound to a function. */
  readonly binds: boolean;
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
