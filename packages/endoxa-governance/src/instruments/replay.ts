import { type AuditRow, asId, asProbability, payloadOf } from "../ledger/audit-rows.js";
import type { LedgerOp } from "../ledger/op.js";
import { ASK_OUTCOMES, type AskOutcome } from "./ask-policy.js";
import type { Prediction } from "./competence.js";
import { KNOWLEDGE_STATUSES, type KnowledgeObservation } from "./knowledge.js";
import type { Observations } from "./snapshot.js";

/** The known word that a value spells, in any letter case. */
function wordAmong<Word extends string>(words: readonly Word[], value: unknown): Word | undefined {
  const typed = typeof value === "string" ? value.trim().toLowerCase() : undefined;
  return words.find((word) => word.toLowerCase() === typed);
}

/** The observations in an audit log, in row order. `skipped` counts the rows that were unusable. */
export function observationsFromRows(
  rows: Iterable<AuditRow>,
): Observations & { readonly skipped: number } {
  const competence: Prediction[] = [];
  const knowledge: KnowledgeObservation[] = [];
  const ask: AskOutcome[] = [];
  let skipped = 0;
  const statusOf = (value: unknown) => wordAmong(KNOWLEDGE_STATUSES, value);
  for (const row of rows) {
    const payload = payloadOf(row);
    if (payload === undefined) {
      skipped++;
    } else if (row.event_type === "PredictionOutcomeEvent") {
      const probability = asProbability(payload.predicted_probability);
      const success = payload.success ?? false;
      if (probability === undefined || typeof success !== "boolean") skipped++;
      else competence.push({ probability, success });
    } else if (row.event_type === "KnowledgeCalibrationSignalEvent") {
      const [status, target] = [statusOf(payload.status), asId(payload.target) ?? "(no target)"];
      const previousStatus = statusOf(payload.previous_status) ?? null;
      if (status === undefined) skipped++;
      else knowledge.push({ target, previousStatus, status });
    } else if (row.event_type === "QuestionResolvedEvent") {
      const outcome = wordAmong(ASK_OUTCOMES, payload.outcome);
      if (outcome === undefined) skipped++;
      else ask.push(outcome);
    }
  }
  return { competence, knowledge, ask, skipped };
}

/** Each assertion about an atom, scored against the next `ground` of it. The rest are left out. */
export function predictionsFromLedger(ops: Iterable<LedgerOp>): Prediction[] {
  const open = new Map<string, { probability: number; truthValue: boolean }[]>();
  const predictions: Prediction[] = [];
  for (const { op, target, targetKind, truthValue, confidence } of ops) {
    if ((targetKind ?? "atom") !== "atom" || truthValue == null) continue;
    const claims = open.get(target) ?? [];
    if (op === "assert" && confidence != null) {
      claims.push({ probability: confidence, truthValue });
      open.set(target, claims);
    } else if (op === "ground") {
      for (const claim of claims) {
        predictions.push({
          probability: claim.probability,
          success: claim.truthValue === truthValue,
        });
      }
      open.delete(target);
    }
  }
  return predictions;
}
