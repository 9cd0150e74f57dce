import type { Atom } from "../beliefs/atom.js";
import { type Premise, toPremise } from "../beliefs/belief.js";
import { type Constraints, compileTheory } from "../beliefs/constraints.js";
import { Fold, type FoldOptions } from "../ledger/fold.js";
import type { LedgerOp } from "../ledger/op.js";
import { type BeliefState, strengthOf, type View } from "../ledger/state.js";
import { SupportNetwork } from "../ledger/supports.js";
import { constraintsInForce } from "./ledger-rules.js";
import { Premises } from "./premises.js";

/** An operation and its place: the length of the ledger just after it. */
export interface LedgerEntry {
  readonly position: number;
  readonly op: LedgerOp;
}

/** A ledger folded in memory, with what follows from it. A batch can be tried and taken back. */
export class Holdings {
  readonly log: LedgerOp[] = [];
  readonly supports: SupportNetwork;
  premises: Premises;
  /** The atoms that changed since the last revision, or `all`. */
  unchecked: Atom[] | "all" = "all";
  /** The beliefs that the last revision of their group set aside. */
  unresolved: ReadonlySet<string> = new Set();
  private readonly fold: Fold;
  private readonly positions = new Map<string, number[]>();
  private readonly idsByAtom = new Map<string, string>();
  private readonly constraintIds = new Set<string>();
  private readonly changed = new Set<string>();
  /** Beliefs that may be out and not yet marked so. */
  private readonly suspects = new Set<string>();
  private saved: Map<string, BeliefState | undefined> | undefined;

  constructor(
    private readonly given: Constraints,
    options: FoldOptions,
  ) {
    this.fold = new Fold(options, (target) => {
      this.changed.add(target);
      if (this.saved === undefined || this.saved.has(target)) return;
      const state = this.view.get(target);
      this.saved.set(target, state && { ...state });
    });
    this.supports = new SupportNetwork(this.view);
    this.premises = new Premises(compileTheory(given, []), []);
  }

  get view(): View {
    return this.fold.view;
  }

  constraints(): Constraints {
    const states = [...this.constraintIds].flatMap((id) => this.view.get(id) ?? []);
    return constraintsInForce(this.given, states);
  }

  /** The state of the belief in an atom, which must be spelled in the one way. */
  stateOfAtom(atom: string): BeliefState | undefined {
    const state = this.view.get(this.idsByAtom.get(atom) ?? "");
    return state?.atom === atom ? state : undefined;
  }

  entriesOf(id: string): LedgerEntry[] {
    const positions = this.positions.get(id) ?? [];
    return positions.map((position) => ({ position, op: this.log[position - 1] as LedgerOp }));
  }

  apply(op: LedgerOp): void {
    this.fold.apply(op);
    const position = this.log.push(op);
    for (const id of idsIn(op)) {
      const positions = this.positions.get(id);
      if (positions === undefined) this.positions.set(id, [position]);
      else positions.push(position);
    }
  }

  /** Starts a trial. The function that it returns ends it, keeping or undoing what was applied. */
  begin(): (keep: boolean) => void {
    const saved = new Map<string, BeliefState | undefined>();
    const { unresolved } = this;
    const unchecked = this.unchecked === "all" ? "all" : [...this.unchecked];
    const { length } = this.log;
    this.saved = saved;
    return (keep) => {
      this.saved = undefined;
      if (keep) return;
      for (const id of this.log.splice(length).flatMap(idsIn)) this.positions.get(id)?.pop();
      for (const [id, state] of saved) {
        if (state === undefined) this.fold.view.delete(id);
        else this.fold.view.set(id, state);
        this.changed.add(id);
      }
      this.unchecked = unchecked;
      this.unresolved = unresolved;
    };
  }

  /** Brings the premises up to date with the operations applied. */
  refresh(): void {
    if (this.changed.size === 0) return;
    let stale = false;
    const updates: [string, Premise | undefined][] = [];
    for (const id of this.supports.update(this.changed)) {
      const state = this.view.get(id);
      if (state !== undefined && state.targetKind !== "atom") this.constraintIds.add(id);
      if (this.constraintIds.has(id)) stale = true;
      if (state?.atom) this.idsByAtom.set(state.atom, id);
      if (this.supports.out.has(id)) this.suspects.add(id);
      const premise = this.supports.out.has(id) ? undefined : premiseOf(state);
      const atom = premise ?? this.premises.byId.get(id);
      if (atom !== undefined && this.unchecked !== "all") this.unchecked.push(atom);
      if (premise !== undefined && !this.premises.theory.covers(premise)) stale = true;
      updates.push([id, premise]);
    }
    if (stale) this.recompile([], updates);
    else for (const [id, premise] of updates) this.premises.set(id, premise);
    this.changed.clear();
  }

  /** Spells out the constraints again, so that the links reach these atoms too. */
  recompile(atoms: readonly Atom[], updates: readonly [string, Premise | undefined][] = []): void {
    const latest = new Map([...this.premises.byId, ...updates]);
    const premises = [...latest.values()].filter((premise) => premise !== undefined);
    const theory = compileTheory(this.constraints(), [...premises, ...atoms]);
    this.premises = new Premises(theory, premises);
    this.unchecked = "all";
  }

  /** The `refute` operations that lost supports call for. The caller applies them. */
  takeRefutations(): LedgerOp[] {
    const ops = this.supports.refutations(this.suspects);
    this.suspects.clear();
    return ops;
  }
}

function idsIn({ target, partner }: LedgerOp): string[] {
  return partner == null || partner === target ? [target] : [target, partner];
}

function premiseOf(state: BeliefState | undefined): Premise | undefined {
  if (state?.atom == null) return undefined;
  const { target: id, atom, truthValue } = state;
  return toPremise({ id, atom, truthValue, ...strengthOf(state) });
}
