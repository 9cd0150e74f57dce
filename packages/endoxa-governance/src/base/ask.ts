import { type Expr, not, Solver } from "@nomos/endoxa-solver";
import { type Atom, atomFormula } from "../beliefs/atom.js";
import type { Constraint } from "../beliefs/constraints.js";
import type { Checker } from "../checker.js";
import { idsIn } from "../queries/entailment.js";
import type { Premises } from "./premises.js";

/** What the beliefs and rules in force say of an atom. */
export interface Answer {
  /** `open` if it could be either. `inconsistent` while any conflict is unresolved. */
  readonly verdict: "true" | "false" | "open" | "inconsistent" | "unknown";
  /** A minimal set that forces the verdict. Empty for `open` and `unknown`. */
  readonly because: {
    readonly beliefs: readonly string[];
    readonly rules: readonly string[];
    readonly links: readonly string[];
    readonly hardAxioms: readonly string[];
  };
}

/** Tries both polarities of an atom against the premises. */
export function ask(premises: Premises, atom: Atom, checker: Checker): Answer {
  const positive = atomFormula(atom);
  const given = premises.formulas.concat(premises.rivalries.against(atom, positive));
  const answer = (verdict: Answer["verdict"], supposed?: Expr): Answer => {
    const isForced = verdict !== "open" && verdict !== "unknown";
    const core = isForced ? minimal(checker).filter((formula) => formula !== supposed) : [];
    return { verdict, because: membersOf(core, premises) };
  };
  checker.solver = premises.solver;
  const consistency = checker.check(given);
  if (consistency !== "SAT") return answer(consistency === "UNSAT" ? "inconsistent" : "unknown");
  if (checker.check([...given, not(positive)]) === "UNSAT") return answer("true", not(positive));
  if (checker.check([...given, positive]) === "UNSAT") return answer("false", positive);
  return answer(checker.doubted ? "unknown" : "open");
}

/** Minimises the last core in a solver of its own, which leaves the large one its work. */
function minimal(checker: Checker): Expr[] {
  const core = checker.core();
  checker.solver = new Solver();
  return checker.check(core) === "UNSAT" ? checker.minimalCore() : core;
}

function membersOf(core: readonly Expr[], { theory, byId }: Premises): Answer["because"] {
  const unclaimed = new Set(core);
  const used = [...theory.hard, ...theory.soft].filter(({ formula }) => unclaimed.delete(formula));
  const ids = (kind: Constraint["kind"]) =>
    used.flatMap((each) => (each.kind === kind ? each.id : [])).sort();
  return {
    beliefs: unclaimed.size === 0 ? [] : idsIn([...unclaimed], [...byId.values()]),
    rules: ids("rule"),
    links: ids("link"),
    hardAxioms: ids("axiom"),
  };
}
