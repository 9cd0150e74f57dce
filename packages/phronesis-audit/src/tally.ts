import type { Rule } from "@nomos/phronesis-guard";
import type { FileHits, Level, RuleHits, SkippedFile } from "./report.js";
import type { FileResult } from "./scan.js";

const LEVELS: readonly Level[] = ["block", "warn", "log"];

function levelOf(verb: string): Level {
  return verb === "block" || verb === "log" ? verb : "warn";
}

export function byPath(a: { path: string }, b: { path: string }): number {
  return a.path < b.path ? -1 : 1;
}

/** Gathers the results of files, which come in any order, by rule. */
export class Tally {
  scanned = 0;
  readonly skipped: SkippedFile[] = [];
  readonly failed: SkippedFile[] = [];
  private readonly files = new Map<string, FileHits[]>();
  /** What each rule did. One whose facts are in doubt warns instead of blocking. */
  private readonly verbs = new Map<string, string>();

  add(result: FileResult): void {
    const { path } = result;
    if (result.status === "gone") return;
    if (result.status !== "scanned") {
      this[result.status].push({ path, reason: result.reason });
      return;
    }
    this.scanned++;
    for (const id of new Set(result.hits.map(([id]) => id))) {
      const hits = result.hits.filter((hit) => hit[0] === id);
      const files = this.files.get(id) ?? [];
      this.files.set(id, files);
      files.push({
        path,
        lines: hits.map(([, line]) => line),
        columns: hits.map(([, , column]) => column),
        details: hits.map(([, , , , message]) => message),
      });
      for (const [, , , verb] of hits) if (this.verbs.get(id) !== "block") this.verbs.set(id, verb);
    }
  }

  /** Every rule, with hits or without: blocks first, then by the number of hits. */
  byRule(rules: readonly Rule[]): RuleHits[] {
    const rank = ({ level }: RuleHits) => LEVELS.indexOf(level);
    return rules
      .map(({ id, verb, message }) => {
        const files = (this.files.get(id) ?? []).sort(byPath);
        const hits = files.reduce((sum, file) => sum + file.lines.length, 0);
        return { rule_id: id, level: levelOf(this.verbs.get(id) ?? verb), hits, message, files };
      })
      .sort((a, b) => rank(a) - rank(b) || b.hits - a.hits);
  }
}
