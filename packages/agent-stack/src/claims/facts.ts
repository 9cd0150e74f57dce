import { type DerivedFact, type FactRequest, messageOf } from "@nomos/core-types";
import { isWithin } from "@nomos/phronesis-facts";
import { confidenceEnabled, confidenceOf } from "@nomos/phronesis-journey";
import { type ClaimKind, readClaims } from "./read-claims.js";

const CLAIMS: Readonly<Record<ClaimKind, { words: string; signal: string }>> = {
  tests: { words: "the tests pass", signal: "tests" },
  build: { words: "the build works", signal: "compile" },
};

/** The claims of the agent's last message, each weighed against the results for the code as it is. */
export async function claimFacts(request: FactRequest): Promise<DerivedFact[]> {
  const { action, root, folder } = request;
  const facts: DerivedFact[] = [];
  let confidence: ReturnType<typeof confidenceOf> | undefined;
  for (const kind of readClaims(action?.lastMessage ?? "")) {
    const { words, signal: name } = CLAIMS[kind];
    const add = (state: string, note: string) =>
      facts.push({ predicate: "claim_is", args: [words, state], note });
    if (!confidenceEnabled(folder)) {
      add("unchecked", `No results are recorded, since ${folder}/confidence.json is missing.`);
      continue;
    }
    // A source that throws would only warn here, and the claim would stand.
    try {
      confidence ??= confidenceOf(request, {
        cwd: action && isWithin(action.cwd, root) ? action.cwd : root,
      });
      const signal = (await confidence).signals.find((each) => each.name === name);
      const observed = signal?.state === "pass" || (signal?.state === "fail" ? false : undefined);
      const { weighClaim } = await import("./ledger.js");
      const state = await weighClaim(folder, kind, observed, action?.session);
      add(state, state === "supported" ? "" : `${name}: ${signal?.advice}.`);
    } catch (error) {
      add("unchecked", `${messageOf(error)}.`);
    }
  }
  return facts;
}
