// biome-ignore-all lint/style/noNonNullAssertion: dense arrays, indexed by ids that they issued.
import type { Meter } from "../budget.js";
import { widen } from "../lists.js";
import { reduceClauses } from "./clause-deletion.js";
import { GIVEN } from "./clause-store.js";
import { ConflictAnalysis } from "./conflict-analysis.js";
import { walk } from "./local-search.js";
import { Restarts } from "./restarts.js";
import { NO_CLAUSE, Trail } from "./trail.js";

/** The conflicts before the first random walk. Each later one waits, and runs, twice as long. */
const WALK_INTERVAL = 2000;
const WALK_EFFORT = 100;

/**
 * Conflict-driven clause learning. Assumption i is decided at level i + 1. The trail outlives a
 * search, and clauses may be added at any level, so a check that resembles the last is cheap.
 */
export class Cdcl {
  readonly trail = new Trail();
  /** After a failed search: the assumptions to blame. */
  core: number[] = [];
  private readonly analysis = new ConflictAnalysis(this.trail);
  private readonly restarts = new Restarts();
  private readonly assumptions: number[] = [];
  private refuted = false;
  private untilReduction = 1000;
  private reductions = 0;
  private conflicts = 0;
  private walkAt = WALK_INTERVAL;
  private inClause = new Int32Array(0);
  private clausesAdded = 0;

  /** Whether the trail holds a guess, and not only assumptions and what they imply. */
  get hasDecided(): boolean {
    return this.trail.levelStarts.length > this.assumptions.length;
  }

  /** Drops every assumption but the first `count`. */
  keepAssumptions(count: number): void {
    this.trail.backtrack(count);
    this.assumptions.length = count;
  }

  assume(literal: number): void {
    this.trail.backtrack(this.assumptions.length);
    this.assumptions.push(literal);
  }

  /** Adds a clause, backtracking only if it is false or has one literal. Reorders `literals`. */
  addClause(literals: number[]): void {
    const { trail } = this;
    if (!this.simplify(literals)) return;
    if (literals.length === 0) {
      this.refuted = true;
    } else if (literals.length === 1) {
      trail.backtrack(0);
      trail.assign(literals[0]!, NO_CLAUSE);
    } else if (trail.levelStarts.length === 0) {
      trail.clauses.add(literals, GIVEN);
    } else {
      this.chooseWatch(literals, 0);
      this.chooseWatch(literals, 1);
      const first = literals[0]!;
      if (trail.value[first] === -1) trail.backtrack(trail.level[first >> 1]! - 1);
      const clause = trail.clauses.add(literals, GIVEN);
      if (trail.value[first] === 0 && trail.value[literals[1]!] === -1) {
        trail.assignLate(first, clause);
      }
    }
  }

  /**
   * Returns false if the clauses and assumptions cannot hold. Otherwise every variable has a value
   * or, if `decide` is off, the assumptions are made and nothing is left to propagate.
   */
  search(meter: Meter, decide: boolean): boolean {
    const { trail, assumptions } = this;
    for (;;) {
      if (this.refuted) return this.fail([]);
      const conflict = this.propagate();
      const level = trail.levelStarts.length;
      if (conflict !== NO_CLAUSE) {
        meter.conflicts++;
        if (!this.resolve(conflict)) return false;
        meter.checkConflicts();
      } else if (level < assumptions.length) {
        const literal = assumptions[level]!;
        if (trail.value[literal] === -1) {
          return this.fail([literal, ...this.analysis.blame([literal])]);
        }
        meter.step();
        trail.openLevel();
        if (trail.value[literal] === 0) trail.assign(literal, NO_CLAUSE);
      } else if (!decide) {
        return true;
      } else if (this.restarts.isDue()) {
        trail.backtrack(assumptions.length);
      } else if (this.conflicts >= this.walkAt && level === assumptions.length) {
        const effort = (this.walkAt + WALK_INTERVAL) * WALK_EFFORT;
        this.walkAt = this.conflicts * 2;
        if (trail.theory === undefined) walk(trail, Math.min(effort, 2 ** 30), meter);
      } else {
        if (this.untilReduction <= 0) {
          reduceClauses(trail);
          this.untilReduction = 1000 + 20 * ++this.reductions;
        }
        meter.step();
        if (!this.decide()) return true;
        meter.decisions++;
      }
    }
  }

  private propagate(): number | number[] {
    const { trail } = this;
    for (;;) {
      const conflict = trail.propagate();
      if (conflict !== NO_CLAUSE || trail.theory === undefined) return conflict;
      const { size } = trail;
      const lemma = trail.theory.propagate();
      if (lemma !== undefined) return lemma;
      if (trail.size === size) return NO_CLAUSE;
    }
  }

  private decide(): boolean {
    const { trail } = this;
    for (let variable = trail.order.pop(); variable >= 0; variable = trail.order.pop()) {
      if (trail.value[variable * 2] !== 0) continue;
      trail.openLevel();
      trail.assign(variable * 2 + trail.phase[variable]!, NO_CLAUSE);
      return true;
    }
    return false;
  }

  /** Learns from a conflict and jumps back. Returns false if it rests on no decision. */
  private resolve(conflict: number | number[]): boolean {
    const { trail, analysis } = this;
    const assumed = this.assumptions.length;
    const literals = typeof conflict === "number" ? analysis.literalsOf(conflict) : conflict;
    let level = 0;
    for (const literal of literals) level = Math.max(level, trail.level[literal >> 1]!);
    if (level === 0) {
      this.refuted = true;
      return this.fail([]);
    }
    if (level <= assumed) {
      this.core = analysis.blame(literals);
      trail.backtrack(level - 1);
      return false;
    }
    trail.backtrack(level);
    analysis.analyse(conflict, assumed);
    const { learned, glue } = analysis;
    if (learned.length === 1) {
      trail.backtrack(0);
      trail.assign(learned[0]!, NO_CLAUSE);
    } else {
      const jump = trail.level[learned[1]! >> 1]!;
      trail.backtrack(Math.max(jump, assumed));
      const clause = trail.clauses.add(learned, glue);
      if (jump < assumed) trail.assignLate(learned[0]!, clause);
      else trail.assign(learned[0]!, clause);
    }
    trail.order.decay(this.restarts.stable ? 0.99 : 0.95);
    this.restarts.noteConflict(glue);
    this.untilReduction--;
    this.conflicts++;
    return true;
  }

  private fail(core: number[]): false {
    this.core = core;
    return false;
  }

  /** Removes repeated literals and those false for good. False if the clause always holds. */
  private simplify(literals: number[]): boolean {
    const { value, level } = this.trail;
    if (this.inClause.length < value.length) this.inClause = widen(this.inClause, value.length);
    const { inClause } = this;
    const stamp = ++this.clausesAdded;
    let kept = 0;
    for (const literal of literals) {
      const fixed = level[literal >> 1] === 0 ? value[literal] : 0;
      if (fixed === 1 || inClause[literal ^ 1] === stamp) return false;
      if (fixed === -1 || inClause[literal] === stamp) continue;
      inClause[literal] = stamp;
      literals[kept++] = literal;
    }
    if (kept < literals.length) literals.length = kept;
    return true;
  }

  /** Moves to `place` a literal that is not false or, failing that, the one falsified last. */
  private chooseWatch(literals: number[], place: number): void {
    const { value, level } = this.trail;
    let best = place;
    for (let i = place + 1; i < literals.length && value[literals[best]!] === -1; i++) {
      const literal = literals[i]!;
      if (value[literal] !== -1 || level[literal >> 1]! > level[literals[best]! >> 1]!) best = i;
    }
    const chosen = literals[best]!;
    literals[best] = literals[place]!;
    literals[place] = chosen;
  }
}
