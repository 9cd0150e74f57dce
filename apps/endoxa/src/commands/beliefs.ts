import { NomosError } from "@nomos/core-types";
import type { SourceKind } from "@nomos/endoxa-governance";
import { type LedgerOptions, supportsNamed, withBase } from "../ledger.js";
import { answerText, historyText, treeText, viewText } from "../prose.js";
import { entryRecord, explanationRecord, snakeKeys } from "../records.js";
import { exitFor, show, showChange } from "../show.js";

interface TellOptions extends LedgerOptions {
  readonly confidence: number;
  readonly false?: boolean;
  readonly hypothesis?: boolean;
  readonly source: SourceKind;
  readonly id?: string;
  readonly supportedBy?: string[];
}

export async function tell(atom: string, options: TellOptions): Promise<void> {
  const { confidence, source, id } = options;
  const stance = options.hypothesis ? "hypothesis" : "asserted";
  const told = await withBase(options, "write", async (base) => {
    const supportedBy = await supportsNamed(base, options.supportedBy);
    return base.tell({
      atom,
      truthValue: !options.false,
      confidence,
      stance,
      source,
      id,
      supportedBy,
    });
  });
  showChange(options, told);
}

export async function ground(atom: string, options: LedgerOptions & { false?: boolean }) {
  const fact = { atom, truthValue: !options.false, source: "user" } as const;
  showChange(options, await withBase(options, "write", (base) => base.ground(fact)));
}

export async function ask(atom: string, options: LedgerOptions): Promise<void> {
  const answer = await withBase(options, "read", (base) => base.ask(atom));
  show(options, { ...answer, because: snakeKeys(answer.because) }, answerText(answer));
  exitFor(answer.verdict === "unknown" ? null : answer.verdict !== "inconsistent");
}

export async function answer(id: string, yes: boolean, options: LedgerOptions): Promise<void> {
  const change = await withBase(options, "read", (base) => base.answer(id, yes));
  const settled = change.ops.filter(({ op }) => op === "ground");
  showChange(
    options,
    change,
    settled.map((op) => `${op.target} is ${op.truthValue} (1)`).join("\n"),
  );
}

export async function history(id: string, options: LedgerOptions): Promise<void> {
  const entries = await withBase(options, "read", (base) => base.history(id));
  if (entries.length === 0) throw new NomosError("no_such_id", `the ledger has nothing on "${id}"`);
  show(options, entries.map(entryRecord), historyText(entries));
}

export async function why(id: string, options: LedgerOptions): Promise<void> {
  const explanation = await withBase(options, "read", (base) => base.why(id));
  show(options, explanationRecord(explanation), treeText(explanation));
}

export async function asOf(position: number | undefined, options: LedgerOptions): Promise<void> {
  const view = await withBase(options, "read", (base) => base.asOf(position));
  show(options, [...view.values()].map(snakeKeys), viewText(view));
}
