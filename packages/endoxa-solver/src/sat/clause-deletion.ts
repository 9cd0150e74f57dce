// biome-ignore-all lint/style/noNonNullAssertion: dense arrays, indexed by ids that they issued.
import { DELETED, GIVEN, GLUE, HEADER, USED } from "./clause-store.js";
import { NO_CLAUSE, type Trail } from "./trail.js";

/** Learned clauses of this glue or less are kept for ever. */
const CORE_GLUE = 2;

/**
 * Deletes the clauses that are satisfied for good, and the half of the learned ones that has the
 * worst glue, idle ones first. Must be called with nothing left to propagate.
 */
export function reduceClauses(trail: Trail): void {
  const { clauses, reason, level, value, literals } = trail;
  const { arena } = clauses;
  const reasons = new Set<number>();
  for (let at = 0; at < trail.size; at++) {
    const variable = literals[at]! >> 1;
    if (level[variable] === 0) reason[variable] = NO_CLAUSE;
    else if (reason[variable]! >= 0) reasons.add(reason[variable]!);
  }
  const candidates: number[] = [];
  for (let clause = 0; clause < clauses.end; clause += HEADER + arena[clause]!) {
    if (reasons.has(clause)) continue;
    const stop = clause + HEADER + arena[clause]!;
    let at = clause + HEADER;
    while (at < stop && !(value[arena[at]!] === 1 && level[arena[at]! >> 1] === 0)) at++;
    const glue = arena[clause + GLUE]!;
    if (at < stop) arena[clause + GLUE] = DELETED;
    else if (glue !== GIVEN && glue > CORE_GLUE) candidates.push(clause);
  }
  const badness = (clause: number) =>
    (arena[clause + USED] === 0 ? 4096 : 0) + arena[clause + GLUE]! * 64 + arena[clause]!;
  candidates.sort((a, b) => badness(b) - badness(a));
  candidates.forEach((clause, rank) => {
    if (rank < candidates.length / 2) arena[clause + GLUE] = DELETED;
    else if (arena[clause + USED]! > 0) arena[clause + USED]!--;
  });
  const moved = clauses.compact(reasons);
  for (let at = 0; at < trail.size; at++) {
    const variable = literals[at]! >> 1;
    if (reason[variable]! >= 0) reason[variable] = moved.get(reason[variable]!)!;
  }
}
