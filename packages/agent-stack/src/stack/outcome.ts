import { GateOutcome } from "@nomos/core-types";

type Outcomes = Readonly<Record<string, GateOutcome>>;

/** An outcome is frozen as it is made, which leaves no room for another field. */
const parts = new WeakMap<StackOutcome, Outcomes>();

/** The worst of a stack's outcomes. Its reason has those of the gates that refuse, or else of all. */
export class StackOutcome extends GateOutcome {
  /** `granted`: a human has lifted every refusal. */
  constructor(gates: Outcomes, granted = false) {
    const named = Object.entries(gates);
    const refusing = granted ? [] : named.filter(([, outcome]) => !outcome.ok);
    const [worst] = refusing.map(([, outcome]) => outcome).sort((a, b) => b.exitCode - a.exitCode);
    const deciding = worst ? refusing : named.filter(([, outcome]) => outcome.ok);
    const reason = deciding.map(([name, outcome]) => `${name}: ${outcome.reason}`).join("\n");
    super(worst?.verdict ?? "PASS", reason, {
      provenance: [...new Set(deciding.flatMap(([, outcome]) => outcome.provenance))],
      brittleSpans: deciding.flatMap(([, outcome]) => outcome.brittleSpans),
      humanRequired: deciding.some(([, outcome]) => outcome.humanRequired),
    });
    parts.set(this, Object.freeze({ ...gates }));
  }

  /** Each gate's own outcome, by its name. */
  get gates(): Outcomes {
    return parts.get(this) ?? {};
  }

  override toJSON(): Record<string, unknown> {
    const gates = Object.entries(this.gates).map(([name, outcome]) => [name, outcome.toJSON()]);
    return { ...super.toJSON(), gates: Object.fromEntries(gates) };
  }
}
