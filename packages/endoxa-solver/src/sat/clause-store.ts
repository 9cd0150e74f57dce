// biome-ignore-all lint/style/noNonNullAssertion: dense arrays, indexed by ids that they issued.
import { widen } from "../lists.js";

/** A clause is its size, its glue, its recent use, where its last watch was found, and its literals. */
export const HEADER = 4;
export const GLUE = 1;
export const USED = 2;
export const RESUME = 3;
/** The glue of a clause that was given and not learned. */
export const GIVEN = 0;
export const DELETED = -1;

/**
 * All clauses in one array, and all watch lists in another. A clause is known by its offset, and
 * is watched on its first two literals. A watch is two numbers: the offset, doubled, plus one if
 * the clause is binary; and a blocker, a literal whose truth spares a look at the clause.
 */
export class ClauseStore {
  arena = new Int32Array(256);
  end = 0;
  watches = new Int32Array(256);
  /** For each literal, at three times its index: where its list starts, ends and must end. */
  lists = new Int32Array(0);
  private watchesEnd = 0;

  reserve(variables: number): void {
    this.lists = widen(this.lists, variables * 6);
  }

  add(literals: readonly number[], glue: number): number {
    const clause = this.end;
    this.end += HEADER + literals.length;
    if (this.end > this.arena.length) this.arena = widen(this.arena, this.end * 2);
    const { arena } = this;
    arena[clause] = literals.length;
    arena[clause + GLUE] = glue;
    arena[clause + USED] = 1;
    arena[clause + RESUME] = 2;
    for (let i = 0; i < literals.length; i++) arena[clause + HEADER + i] = literals[i]!;
    this.attach(clause);
    return clause;
  }

  watch(literal: number, tagged: number, blocker: number): void {
    const { lists } = this;
    const at = literal * 3;
    if (lists[at + 1] === lists[at + 2]) this.relocate(at);
    const end = lists[at + 1]!;
    this.watches[end] = tagged;
    this.watches[end + 1] = blocker;
    lists[at + 1] = end + 2;
  }

  /** Drops deleted clauses. Returns the new offset of each old offset in `tracked`. */
  compact(tracked: ReadonlySet<number>): Map<number, number> {
    const { arena, lists } = this;
    for (let at = 0; at < lists.length; at += 3) lists[at + 1] = lists[at]!;
    const moved = new Map<number, number>();
    let to = 0;
    for (let from = 0; from < this.end; ) {
      const length = HEADER + arena[from]!;
      if (arena[from + GLUE] !== DELETED) {
        if (tracked.has(from)) moved.set(from, to);
        if (to !== from) arena.copyWithin(to, from, from + length);
        this.attach(to);
        to += length;
      }
      from += length;
    }
    this.end = to;
    return moved;
  }

  private attach(clause: number): void {
    const first = this.arena[clause + HEADER]!;
    const second = this.arena[clause + HEADER + 1]!;
    const tagged = clause * 2 + (this.arena[clause] === 2 ? 1 : 0);
    this.watch(first, tagged, second);
    this.watch(second, tagged, first);
  }

  private relocate(at: number): void {
    const { lists } = this;
    const from = lists[at]!;
    const length = lists[at + 1]! - from;
    const to = this.watchesEnd;
    this.watchesEnd += Math.max(4, length * 2);
    if (this.watchesEnd > this.watches.length) {
      this.watches = widen(this.watches, this.watchesEnd * 2);
    }
    const { watches } = this;
    for (let i = 0; i < length; i++) watches[to + i] = watches[from + i]!;
    lists[at] = to;
    lists[at + 1] = to + length;
    lists[at + 2] = this.watchesEnd;
  }
}
