import { printable } from "@nomos/cli-kit";
import { GateOutcome, messageOf, NomosError } from "@nomos/core-types";
import {
  gatePolicyAction,
  gatePolicyGraph,
  gatePolicyQuery,
  type PolicyQueryOptions,
} from "@nomos/gates";
import {
  type ArbiterOptions,
  type ArbitrationResult,
  RuleArbiter,
  type RuleEdge,
  type RuleGraph,
  type RuleStore,
} from "@nomos/rulegraph";

export interface GateRequest extends PolicyQueryOptions {
  readonly question?: string;
  readonly action?: string;
}

/** What the CLI and both servers do with a store. The graph is loaded again only once it changes. */
export class Rulebook {
  #loaded: { token: string; graph: RuleGraph } | undefined;

  constructor(readonly store: RuleStore) {}

  async graph(): Promise<RuleGraph> {
    const token = await this.store.changeToken();
    if (this.#loaded?.token !== token) {
      this.#loaded = { token, graph: await this.store.loadGraph() };
      for (const warning of this.store.warnings) {
        process.stderr.write(`rulegraph: warning: ${printable(warning)}\n`);
      }
    }
    return this.#loaded.graph;
  }

  async addEdge(edge: RuleEdge): Promise<void> {
    const graph = await this.graph();
    const missing = [edge.sourceId, edge.targetId].find((ruleId) => !graph.getNode(ruleId));
    if (missing)
      throw new NomosError("unknown_rule", `there is no rule "${missing}"; add it first`);
    await this.store.saveEdge(edge);
  }

  async query(
    question: string,
    { save, ...options }: ArbiterOptions & { save: boolean },
  ): Promise<ArbitrationResult> {
    const result = new RuleArbiter(await this.graph(), options).query(question);
    if (save) await this.store.saveResult(result);
    return result;
  }

  /** Gates an action, a question or, with neither, the graph itself. */
  async gate({ question, action, ...options }: GateRequest): Promise<GateOutcome> {
    if (question !== undefined && action !== undefined) {
      return couldNotCheck("give a question or an action, not both");
    }
    try {
      const graph = await this.graph();
      if (question !== undefined) return gatePolicyQuery(graph, question, options);
      const { minRules, refuseCriticalConflicts, ...rest } = options;
      const unused = Object.entries(rest).find(([, value]) => value !== undefined);
      if (unused) return couldNotCheck(`the option ${unused[0]} applies only to a question`);
      return action === undefined
        ? gatePolicyGraph(graph, { minRules, refuseCriticalConflicts })
        : gatePolicyAction(graph, action, { minRules, refuseCriticalConflicts });
    } catch (error) {
      return couldNotCheck(error);
    }
  }
}

export function couldNotCheck(cause: unknown): GateOutcome {
  return GateOutcome.failLoud(`Could not check: ${messageOf(cause)}`);
}
