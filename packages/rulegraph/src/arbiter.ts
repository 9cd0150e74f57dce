import * as z from "zod";
import { checked, RulegraphError } from "./errors.js";
import type { RuleGraph } from "./graph.js";
import { ArbitrationResult, type RuleNode } from "./model.js";
import { type RankedRule, type Ranker, rankByWords } from "./ranking/bm25.js";
import { excerpt } from "./reports/excerpt.js";
import { type Resolution, resolveRules } from "./resolution.js";
import { share, type Tier } from "./schemas.js";

export interface ArbiterOptions {
  /** The most rules to cite. 5 unless given. */
  readonly limit?: number;
  /** Below this relevance the answer is `unknown`. 0.3 unless given. */
  readonly minRelevance?: number;
  /** Replaces {@link rankByWords}. */
  readonly ranker?: Ranker;
}

const limitSchema = z.int().min(1);
const optionsSchema = z.object({ limit: limitSchema.default(5), minRelevance: share.default(0.3) });
const questionSchema = z.string().max(100_000);
const rankingSchema = z.array(
  z.object({ ruleId: z.string(), score: z.number(), relevance: share }),
);

const INTERPRETIVE_TYPES = new Set([
  "narrative",
  "flavour",
  "flavor",
  "interpretation",
  "optional",
]);
const FIRM_CONFIDENCE = 0.9;
const CONTRADICTION_PENALTY = 0.15;
const QUOTED_RULES = 3;

/** Answers questions from a graph, citing its rules or abstaining. It sees later changes. */
export class RuleArbiter {
  readonly #limit: number;
  readonly #minRelevance: number;
  readonly #ranker: Ranker;

  constructor(
    readonly graph: RuleGraph,
    options: ArbiterOptions = {},
  ) {
    const valid = checked(optionsSchema, options, "invalid_option", "invalid arbiter option");
    this.#limit = valid.limit;
    this.#minRelevance = valid.minRelevance;
    this.#ranker = options.ranker ?? rankByWords;
  }

  /** The best rules for a question, before abstention and overrides. */
  rank(question: string, limit = this.#limit): RankedRule[] {
    checked(questionSchema, question, "invalid_question", "invalid question");
    checked(limitSchema, limit, "invalid_option", "invalid limit");
    return bestOf(this.#ranker(question, this.graph, limit), limit);
  }

  query(question: string): ArbitrationResult {
    return this.queryRanked(question, this.rank(question));
  }

  /** Like `query`, from a ranking made elsewhere, such as by an asynchronous embedding service. */
  queryRanked(question: string, ranking: readonly RankedRule[]): ArbitrationResult {
    const ranked = bestOf(ranking, this.#limit);
    const [best] = ranked;
    if (!best || best.relevance < this.#minRelevance) {
      return new ArbitrationResult({
        query: question,
        tier: "unknown",
        answer:
          "Unknown: no rule covers this question. Ask in the rules' own terms, or add a rule.",
        relevance: best && round(best.relevance),
      });
    }
    const matches = ranked.filter(({ score }) => score >= best.score / 2);
    const resolution = resolveRules(
      this.graph,
      matches.map(({ ruleId }) => this.#rule(ruleId)),
    );
    const { cited, contradictions } = resolution;
    const mean = cited.reduce((sum, rule) => sum + rule.confidence, 0) / cited.length;
    const interpretive = cited.some((rule) => INTERPRETIVE_TYPES.has(rule.nodeType.toLowerCase()));
    // The margin keeps a mean of exactly 0.9 from falling short through rounding.
    const firm = !interpretive && contradictions.length === 0 && mean > FIRM_CONFIDENCE - 1e-12;
    const tier = firm ? "determinate" : "indeterminate";
    const penalty = CONTRADICTION_PENALTY * contradictions.length;
    return new ArbitrationResult({
      ...resolution,
      query: question,
      answer: answerFrom(tier, resolution),
      tier,
      provenance: cited.map((rule) => rule.ruleId),
      confidence: round(Math.max(0, mean * best.relevance - penalty)),
      relevance: round(best.relevance),
    });
  }

  #rule(ruleId: string): RuleNode {
    const rule = this.graph.getNode(ruleId);
    if (rule) return rule;
    throw new RulegraphError("invalid_ranking", `the ranking names ${ruleId}, which is not a rule`);
  }
}

function bestOf(ranking: unknown, limit: number): RankedRule[] {
  return checked(rankingSchema, ranking, "invalid_ranking", "invalid ranking")
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .slice(0, limit);
}

function round(value: number): number {
  return Math.round(value * 1e4) / 1e4;
}

function answerFrom(tier: Tier, { cited, contradictions }: Resolution): string {
  const lines = cited
    .slice(0, QUOTED_RULES)
    .map((rule) => `[${rule.ruleId}] ${excerpt(rule.text, 120)}`);
  if (cited.length > QUOTED_RULES) lines.push(`And ${cited.length - QUOTED_RULES} more.`);
  if (contradictions.length > 0) lines.push(`Contradicted: ${contradictions.join(", ")}.`);
  return [tier === "determinate" ? "Determinate:" : "Indeterminate:", ...lines].join("\n");
}
