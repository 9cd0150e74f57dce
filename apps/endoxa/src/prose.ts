import { table } from "@nomos/cli-kit";
import {
  type Answer,
  type BeliefState,
  type Change,
  type Explanation,
  explain,
  type LedgerEntry,
  type Reception,
  type Told,
  type View,
} from "@nomos/endoxa-governance";

const RECEPTIONS: Record<Reception, string> = {
  added: "",
  confirmed: "That was believed already.",
  reversed: "That replaces the opposite belief.",
  outweighed: "The opposite is believed more strongly, and stands.",
  undecided: "The opposite is believed as strongly, so nothing changes.",
};

const PARTICIPLES = {
  assert: "asserted",
  retract: "retracted",
  supersede: "superseded",
  confirm: "confirmed",
  refute: "refuted",
  hold: "held",
  ground: "grounded",
};

export function figure(value: number | null | undefined): string {
  return value == null ? "" : String(Number(value.toFixed(3)));
}

const oneLine = (text: string) => text.trim().replace(/\s+/g, " ");

export function stateText(state: BeliefState): string {
  const { target, targetKind, atom, truthValue, confidence, stance, source } = state;
  if (targetKind !== "atom") {
    const firmness =
      state.defeasible === false || target.startsWith("functional:")
        ? "hard"
        : figure(confidence ?? 1);
    const text = state.axiom === null ? "" : `: ${state.axiom}`;
    return oneLine(`${targetKind} ${target} (${state.withdrawn ? "withdrawn" : firmness})${text}`);
  }
  const notes = [
    figure(confidence ?? 1),
    stance === "hypothesis" && stance,
    source && `from ${source}`,
    atom !== null && atom !== target && `id ${target}`,
    state.heldWith !== null && `tied with ${state.heldWith}`,
    state.supportLost && "support lost",
  ];
  return oneLine(`${atom ?? target} is ${truthValue} (${notes.filter(Boolean).join(", ")})`);
}

export function changeText(change: Change | Told): string {
  const lost = change.ops.filter(({ op }) => op === "refute").map(({ target }) => target);
  return [
    "state" in change && RECEPTIONS[change.reception],
    (change.steps.length > 0 || !change.consistentAfter) && explain(change),
    lost.length > 0 && `No longer supported: ${lost.join(", ")}.`,
    "state" in change && stateText(change.state),
  ]
    .filter(Boolean)
    .join("\n");
}

export function answerText({ verdict, because }: Answer): string {
  const reasons = [
    ...because.beliefs.map((id) => `belief ${id}`),
    ...because.rules.map((name) => `rule ${name}`),
  ];
  return reasons.length === 0 ? verdict : `${verdict}\nbecause of ${reasons.join(", ")}`;
}

export function historyText(entries: readonly LedgerEntry[]): string {
  const rows = entries.map(({ position, op }) => [
    position,
    op.at === undefined ? "" : (new Date(op.at * 1000).toJSON()?.replace(/\.\d+/, "") ?? op.at),
    op.op,
    String(op.truthValue ?? ""),
    figure(op.confidence),
    op.actor ?? "",
    op.partner ? `${op.target} with ${op.partner}` : (op.reason ?? op.because?.join(", ") ?? ""),
  ]);
  return table(["position", "time", "op", "truth", "confidence", "actor", "reason"], rows);
}

export function viewText(view: View): string {
  return view.size === 0 ? "Nothing is believed." : [...view.values()].map(stateText).join("\n");
}

export function treeText(node: Explanation): string {
  return treeLines(node, "").join("\n");
}

function treeLines(node: Explanation, relation: string): string[] {
  const { id, state, derived, decidedBy, because, supportedBy, elided } = node;
  let text = state ? stateText(state) : oneLine(derived ? `${id} is ${derived} (derived)` : id);
  if (decidedBy && state?.targetKind === "atom") {
    const { op, actor } = decidedBy.op;
    text += `, ${PARTICIPLES[op]}${actor ? ` by ${oneLine(actor)}` : ""} at #${decidedBy.position}`;
  }
  const branches = [
    ...because.map((child) => treeLines(child, "because ")),
    ...supportedBy.map((child) => treeLines(child, "rests on ")),
  ];
  const drawn = branches.flatMap((lines, index) => {
    const [first, rest] = index === branches.length - 1 ? ["└─ ", "   "] : ["├─ ", "│  "];
    return lines.map((line, row) => (row === 0 ? first : rest) + line);
  });
  return [`${relation}${text}${elided ? " ..." : ""}`, ...drawn];
}
