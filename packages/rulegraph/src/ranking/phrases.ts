import { stem } from "porter2";
import type { RuleNode } from "../model.js";
import { termOf, wordsOf } from "./terms.js";

/** What a pair of neighbouring words adds, as a share of its rarer term's weight. */
const PAIR_WEIGHT = 0.2;

const pairsByRule = new WeakMap<RuleNode, ReadonlySet<string>>();

function pairsIn(words: readonly string[]): string[] {
  const stems = words.map((word) => stem(word));
  return stems.slice(1).map((second, at) => `${stems[at]} ${second}`);
}

/**
 * Scores a rule for keeping the question's words side by side, so that "sick leave" is not "leave
 * the sick". Stop words count here: "check in" is not "check out".
 */
export function phraseBonus(
  words: readonly string[],
  idfs: ReadonlyMap<string, number>,
): (rule: RuleNode) => number {
  const weights = words.map((word) => idfs.get(termOf(word) ?? "") ?? 0);
  const asked = new Map(
    pairsIn(words).map((pair, at) => [pair, Math.max(...weights.slice(at, at + 2))]),
  );
  return (rule) => {
    if (asked.size === 0) return 0;
    const pairs = pairsByRule.get(rule) ?? new Set(pairsIn(wordsOf(rule.text)));
    pairsByRule.set(rule, pairs);
    let shared = 0;
    for (const [pair, weight] of asked) if (pairs.has(pair)) shared += weight;
    return PAIR_WEIGHT * shared;
  };
}
