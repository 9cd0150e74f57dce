export { type AskOutcome, AskPolicy } from "./instruments/ask-policy.js";
export { Competence, type Prediction, type ReliabilityBin } from "./instruments/competence.js";
export {
  Knowledge,
  type KnowledgeObservation,
  type KnowledgeStatus,
} from "./instruments/knowledge.js";
export { reliabilityDiagram } from "./instruments/reliability-diagram.js";
export { observationsFromRows, predictionsFromLedger } from "./instruments/replay.js";
export {
  type CalibrationSnapshot,
  calibrationSnapshot,
  type Observations,
  type Windows,
  windowedAsk,
  windowedCompetence,
  windowedKnowledge,
} from "./instruments/snapshot.js";
