import { ruleNodeSchema } from "@nomos/rulegraph";
import * as z from "zod";
import type { GateRequest } from "./rulebook.js";

// Every request is strict: a caller that names a `db`, or misspells an option, is told so.

export const question = z
  .string()
  .max(100_000)
  .describe("A question, best put in the rules' own terms");

export const ruleRequest = z.strictObject({
  ...ruleNodeSchema.shape,
  node_type: z.string().default("mechanic"),
});

const gateSubject = {
  question: question.optional(),
  action: z.string().describe("The exact tag of an action, such as deploy").optional(),
};

/** An agent may ask, but not loosen the gate that binds it. */
export const agentGateRequest = z.strictObject(gateSubject);

const flag = z.boolean().optional();

export const gateRequest = z.strictObject({
  ...gateSubject,
  min_rules: z.int().min(0).optional(),
  refuse_critical_conflicts: flag,
  require_provenance: flag,
  require_determinate: flag,
  refuse_contradictions: flag,
  require_permit: flag,
  min_confidence: z.number().min(0).max(1).optional(),
});

export function gateOptionsOf(request: z.output<typeof gateRequest>): GateRequest {
  const camelCase = (key: string) => key.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
  return Object.fromEntries(Object.entries(request).map(([key, value]) => [camelCase(key), value]));
}
