import { type Expr, Solver } from "@nomos/endoxa-solver";
import type { Atom } from "../beliefs/atom.js";
import { claimOf, type Premise } from "../beliefs/belief.js";
import { formulasOf, type Theory } from "../beliefs/constraints.js";
import { Rivalries } from "../beliefs/rivals.js";
import { relatingPredicates } from "./locality.js";

/** A group larger than this is checked with everything else, by the solver that holds it all. */
const MAX_GROUP = 200;

/**
 * The beliefs in force under one theory, kept in two forms that make one more cheap: grouped by
 * related subjects, and as one list of assumptions for a solver that keeps its work on the list.
 */
export class Premises {
  readonly byId = new Map<string, Premise>();
  /** The constraints, then the claims, oldest first. */
  readonly formulas: Expr[];
  readonly solver = new Solver();
  readonly rivalries: Rivalries;
  private readonly relating: ReadonlySet<string> | undefined;
  private readonly bySubject = new Map<string, Set<string>>();
  private groupSolver = new Solver();
  private groupLoad = 0;

  constructor(
    readonly theory: Theory,
    premises: Iterable<Premise>,
  ) {
    this.formulas = formulasOf([...theory.hard, ...theory.soft]);
    this.relating = relatingPredicates(this.formulas);
    this.rivalries = new Rivalries(theory.functional);
    for (const premise of premises) this.set(premise.id, premise);
  }

  /** Adds, replaces or removes a belief. */
  set(id: string, premise: Premise | undefined): void {
    const old = this.byId.get(id);
    if (premise === undefined) this.byId.delete(id);
    else this.byId.set(id, premise);
    if (old?.positive === premise?.positive && old?.truthValue === premise?.truthValue) return;
    if (old !== undefined) {
      this.formulas.splice(this.formulas.lastIndexOf(claimOf(old)), 1);
      for (const subject of this.subjectsOf(old)) this.bySubject.get(subject)?.delete(id);
    }
    if (premise === undefined) return;
    this.formulas.push(...this.rivalries.admit(premise), claimOf(premise));
    for (const subject of this.subjectsOf(premise)) {
      this.bySubject.set(subject, (this.bySubject.get(subject) ?? new Set<string>()).add(id));
    }
  }

  /** All the beliefs that these atoms could be in conflict with, if they are known to be few. */
  groupAround(atoms: readonly Atom[]): Premise[] | undefined {
    if (this.relating === undefined || atoms.length > MAX_GROUP) return undefined;
    const subjects = new Set(atoms.flatMap((atom) => this.subjectsOf(atom)));
    const group = new Set<Premise>();
    for (const subject of subjects) {
      for (const id of this.bySubject.get(subject) ?? []) {
        const premise = this.byId.get(id) as Premise;
        if (group.add(premise).size > MAX_GROUP) return undefined;
        for (const related of this.subjectsOf(premise)) subjects.add(related);
      }
    }
    return [...group];
  }

  /** A solver for a group. It is replaced once old groups weigh more than the theory does. */
  solverFor(group: readonly Premise[]): Solver {
    this.groupLoad += group.length;
    if (this.groupLoad > 64 + this.theory.hard.length + this.theory.soft.length) {
      this.groupSolver = new Solver();
      this.groupLoad = group.length;
    }
    return this.groupSolver;
  }

  private subjectsOf({ predicate, args }: Atom): readonly string[] {
    return args.length > 0 && this.relating?.has(predicate) ? args : [args[0] ?? predicate];
  }
}
