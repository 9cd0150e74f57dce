import type { RuleGraph } from "../graph.js";
import type { ArbitrationResult, EdgeKey, RuleEdge, RuleNode } from "../model.js";

/** Where rules, edges and results are kept. Each method is atomic. */
export interface RuleStore {
  /** What the last `loadGraph` had to skip. */
  readonly warnings: readonly string[];
  /** Adds a rule, or replaces in place the one with the same `ruleId`. */
  saveNode(node: RuleNode): Promise<void>;
  /** Adds an edge, or replaces in place the one with the same source, target and relation. */
  saveEdge(edge: RuleEdge): Promise<void>;
  /** Removes the rules named in `removing`, then saves all of `graph`. Other rules stay. */
  saveGraph(graph: RuleGraph, options?: { readonly removing?: readonly string[] }): Promise<void>;
  /** Removes a rule and its edges. False if there was neither. */
  removeNode(ruleId: string): Promise<boolean>;
  /** False if there was no such edge. */
  removeEdge(key: EdgeKey): Promise<boolean>;
  /** A new graph of everything saved, in the order of first saving. Rejects on an invalid row. */
  loadGraph(): Promise<RuleGraph>;
  /** A value that changes whenever anyone changes a rule or an edge, and may at other times. */
  changeToken(): Promise<string>;
  saveResult(result: ArbitrationResult): Promise<void>;
  /** Oldest first. */
  listResults(): Promise<ArbitrationResult[]>;
  close(): Promise<void>;
}
