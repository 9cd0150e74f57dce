import { bottomUp, type Expr, subexpressions } from "../expressions/expr.js";
import { eq, junction } from "../expressions/factories.js";
import { listIn } from "../lists.js";
import { TupleTable } from "./tuple-table.js";

/** A term that must equal one of some constants. */
interface Choice {
  readonly term: Expr;
  readonly constants: readonly Expr[];
}

const HEADS = ["and", "or", "eq", "iff", "xor", "not", "implies", "ite", "true", "false"];
/** The heads before this one take their arguments in any order. */
const ORDERED = HEADS.indexOf("not");
/** Keeps the cost of flattening linear. A symmetry that it hides is only missed. */
const MAX_FLATTENED = 4096;

/**
 * Formulas that keep ground `formulas` satisfiable if they are, and rule out models that differ
 * only by a renaming of interchangeable constants (Déharbe, Fontaine, Merz and Woltzenlogel Paleo,
 * 2011). `step` is called for each piece of work, and may throw.
 */
export function symmetryBreakers(formulas: readonly Expr[], step: () => void): Expr[] {
  const conjuncts = operands("and", formulas, Infinity);
  const groups = new Map<string, Choice[]>();
  for (const choice of conjuncts.flatMap((conjunct) => choiceIn(conjunct) ?? [])) {
    listIn(groups, choice.constants.map(({ id }) => id).join()).push(choice);
  }
  const [choices = []] = [...groups.values()].sort((a, b) => b.length - a.length);
  const constants = choices[0]?.constants ?? [];
  if (constants.length < 3) return [];
  const shapes = new TupleTable();
  const shapeUnder = (images: readonly Expr[]) =>
    shapeOf(
      conjuncts,
      new Map(constants.map((each, i) => [each, images[i] as Expr])),
      shapes,
      step,
    );
  // One swap and one rotation generate every permutation.
  const swap = [...constants.slice(0, 2).reverse(), ...constants.slice(2)];
  const rotation = [...constants.slice(1), ...constants.slice(0, 1)];
  const plain = shapeUnder(constants);
  if (shapeUnder(swap) !== plain || shapeUnder(rotation) !== plain) return [];
  return restrict(choices, constants);
}

/** A term may as well equal a constant that is in use already, or the first of the rest. */
function restrict(choices: readonly Choice[], constants: readonly Expr[]): Expr[] {
  const unused = new Set(constants);
  const open = choices.map(({ term }) => ({ term, parts: subexpressions(term) }));
  const mentioned = ({ parts }: (typeof open)[number]) => [...unused].filter((c) => parts.has(c));
  const breakers: Expr[] = [];
  while (open.length > 0) {
    const next = open.reduce((best, each) =>
      mentioned(each).length < mentioned(best).length ? each : best,
    );
    open.splice(open.indexOf(next), 1);
    for (const constant of mentioned(next)) unused.delete(constant);
    if (unused.size < 2) break;
    unused.delete([...unused][0] as Expr);
    const cases = constants.filter((each) => !unused.has(each)).map((each) => eq(next.term, each));
    breakers.push(junction("or", cases));
  }
  return breakers;
}

function choiceIn(formula: Expr): Choice | undefined {
  const cases = formula.op === "or" ? operands("or", formula.args, MAX_FLATTENED) : [];
  if (cases.length < 2 || cases.some(({ op }) => op !== "eq")) return undefined;
  const term = cases[0]?.args.find((side) => cases.every(({ args }) => args.includes(side)));
  if (term === undefined) return undefined;
  const constants = [...new Set(cases.map(({ args }) => args[args[0] === term ? 1 : 0] as Expr))];
  if (constants.some((each) => each.args.length > 0 || each === term)) return undefined;
  return { term, constants: constants.sort((a, b) => a.id - b.id) };
}

/** The distinct operands of a junction, looking through nested ones of its kind. */
function operands(op: string, args: readonly Expr[], limit: number): Expr[] {
  const all = new Set(args);
  const flat: Expr[] = [];
  for (const each of all) {
    if (each.op !== op || all.size > limit) flat.push(each);
    else for (const arg of each.args) all.add(arg);
  }
  return flat;
}

/** Text that is equal for conjunctions that differ only in the order and grouping of operands. */
function shapeOf(
  conjuncts: readonly Expr[],
  renaming: ReadonlyMap<Expr, Expr>,
  shapes: TupleTable,
  step: () => void,
): string {
  const known = new Map<Expr, number>();
  const shapesOf = (exprs: readonly Expr[]) => exprs.map((expr) => known.get(expr) as number);
  const sorted = (parts: number[]) => parts.sort((a, b) => a - b);
  const visit = (original: Expr) => {
    step();
    const expr = renaming.get(original) ?? original;
    const kind = HEADS.indexOf(expr.op);
    const isJunction = expr.op === "and" || expr.op === "or";
    const parts = shapesOf(isJunction ? operands(expr.op, expr.args, MAX_FLATTENED) : expr.args);
    const head = expr.op === "apply" ? expr.symbol.id : -1 - kind - HEADS.length * parts.length;
    if (kind >= 0 && kind < ORDERED) sorted(parts);
    const shape = shapes.find(head, parts);
    known.set(original, shape >= 0 ? shape : shapes.add(head, parts));
  };
  for (const conjunct of conjuncts) bottomUp(conjunct, (expr) => known.has(expr), visit);
  return sorted([...new Set(shapesOf(conjuncts))]).join();
}
