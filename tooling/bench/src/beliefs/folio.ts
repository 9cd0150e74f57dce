import { readFileSync } from "node:fs";
import { join } from "node:path";
import { checkEntailment, parsePremiseFof, parseQueryFof } from "@nomos/endoxa-governance";
import { type Expr, not, toSmtLib } from "@nomos/endoxa-solver";
import { folioToTptp } from "./folio-notation.js";

/** A well-formed problem, and the verdict that its formulas bear out. */
export interface FolioProblem {
  readonly line: number;
  readonly premises: readonly Expr[];
  readonly conclusion: Expr;
  readonly reference: string;
}

/** The lines on which Z3 and cvc5 agree with each other and not with the label. */
const CORRECTIONS = new Map([
  ...[6, 28, 48, 113, 115, 139, 140].map((line) => [line, "Uncertain"] as const),
  [30, "False"],
]);

export function readFolio(folder: string): FolioProblem[] {
  const lines = readFileSync(join(folder, "folio-validation.jsonl"), "utf8").trim().split("\n");
  return lines.flatMap((text, index) => {
    const row = JSON.parse(text);
    const line = index + 1;
    try {
      const premises = (row["premises-FOL"] as string[])
        .filter((formula) => formula.trim() !== "")
        .map((formula) => parsePremiseFof(`fof(p, axiom, ${folioToTptp(formula)}).`).expr);
      const goal = `fof(c, conjecture, ${folioToTptp(row["conclusion-FOL"])}).`;
      const reference = CORRECTIONS.get(line) ?? row.label;
      return [{ line, premises, conclusion: parseQueryFof(goal).expr, reference }];
    } catch (error) {
      if (error instanceof SyntaxError) return [];
      throw error;
    }
  });
}

/** Our verdict, in FOLIO's words. */
export function folioVerdict({ premises, conclusion }: FolioProblem): string {
  const { verdict } = checkEntailment(premises, conclusion);
  if (verdict !== "NOT_ENTAILED") return verdict === "ENTAILED" ? "True" : verdict;
  const opposite = checkEntailment(premises, not(conclusion)).verdict;
  return { ENTAILED: "False", NOT_ENTAILED: "Uncertain" }[opposite as string] ?? opposite;
}

/** The two questions for another solver: can the conclusion be false, and can it be true? */
export function folioQuestions({ premises, conclusion }: FolioProblem): string[] {
  return [not(conclusion), conclusion].map((claim) => toSmtLib([...premises, claim]));
}
