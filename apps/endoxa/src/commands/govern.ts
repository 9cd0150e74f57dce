import { parseJson } from "@nomos/core-types/json";
import {
  caseFromRecord,
  explain,
  govern,
  governAll,
  outcomeToRecord,
} from "@nomos/endoxa-governance";
import { inFile, readInput } from "../input.js";
import { exitFor, show } from "../show.js";

interface Options {
  readonly all?: boolean;
  readonly timeoutMs?: number;
  readonly json?: boolean;
}

export async function decide(file: string, options: Options): Promise<void> {
  const record = parseJson(await readInput(file), file);
  const outcome = inFile(file, () => {
    const { beliefs, constraints, escalated } = caseFromRecord(record);
    const { timeoutMs } = options;
    return (options.all ? governAll : govern)(beliefs, constraints, { escalated, timeoutMs });
  });
  show(options, outcomeToRecord(outcome), explain(outcome));
  exitFor(
    "steps" in outcome ? outcome.steps.length === 0 && outcome.consistentAfter : outcome.consistent,
  );
}
