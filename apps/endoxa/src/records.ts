import {
  type Change,
  type Explanation,
  type LedgerEntry,
  opToRecord,
  outcomeToRecord,
  type Told,
} from "@nomos/endoxa-governance";

/** An object's own keys in snake_case, as all the JSON that endoxa prints is. */
export function snakeKeys(value: object): Record<string, unknown> {
  const snake = (key: string) => key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [snake(key), item]));
}

export function changeRecord(change: Change | Told) {
  const told = "state" in change && { reception: change.reception, state: snakeKeys(change.state) };
  return { ...told, position: change.position, ...outcomeToRecord(change) };
}

export function entryRecord({ position, op }: LedgerEntry) {
  return { ...opToRecord(op), position };
}

export function explanationRecord(node: Explanation): Record<string, unknown> {
  return snakeKeys({
    ...node,
    state: node.state && snakeKeys(node.state),
    decidedBy: node.decidedBy && entryRecord(node.decidedBy),
    because: node.because.map(explanationRecord),
    supportedBy: node.supportedBy.map(explanationRecord),
  });
}
