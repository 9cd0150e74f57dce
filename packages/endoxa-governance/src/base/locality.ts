import { type Expr, subexpressions } from "@nomos/endoxa-solver";

type Application = Extract<Expr, { op: "apply" }>;

/** A universal formula whose body has no quantifier, equality or function. */
interface Shape {
  readonly atoms: readonly Application[];
  /** The atoms of which any one, being false, makes the body true. */
  readonly guards: readonly Application[];
  readonly variables: readonly Expr[];
}

/**
 * Says whether beliefs about unrelated subjects (first arguments) can be revised apart. If so, this
 * returns the predicates whose atoms relate their arguments; otherwise undefined.
 *
 * It is so when each rule either has one variable as the subject of all its atoms, or applies only
 * where true atoms of those predicates connect all its variables. A model for each group of related
 * subjects then gives a model for all: take each atom from its subject's model, and make a relating
 * atom false across groups.
 */
export function relatingPredicates(formulas: readonly Expr[]): ReadonlySet<string> | undefined {
  const shapes = formulas.flatMap(shapesOf);
  if (!shapes.every((shape) => shape !== undefined)) return undefined;
  const relating = new Set<string>();
  const mayDerive = ({ atoms, guards }: Shape) =>
    atoms.some((atom) => relating.has(atom.name) && !guards.includes(atom));
  let spread: Shape[] = [];
  for (let known = -1; known < relating.size; ) {
    known = relating.size;
    spread = shapes.filter((shape) => !hasOneSubject(shape) || mayDerive(shape));
    for (const { name, free } of spread.flatMap(({ guards }) => guards)) {
      if (free.length > 1) relating.add(name);
    }
  }
  const staysInGroup = ({ name, args }: Application) =>
    args.length > 0 && args.slice(0, relating.has(name) ? undefined : 1).every(isVariable);
  const isLocal = (shape: Shape) => isConnected(shape) && shape.atoms.every(staysInGroup);
  return spread.every(isLocal) ? relating : undefined;
}

function shapesOf(formula: Expr): (Shape | undefined)[] {
  if (formula.op === "and") return formula.args.flatMap(shapesOf);
  if (formula.op === "true") return [];
  let body: Expr = formula;
  let positive = true;
  while (body.op === "not" || body.op === (positive ? "forall" : "exists")) {
    if (body.op === "not") positive = !positive;
    body = body.args[0] as Expr;
  }
  const parts = [...subexpressions(body)];
  const isPlain = ({ op, sort, args }: Expr) => (sort.kind === "bool" ? op !== "eq" : !args.length);
  if (body.quantified || !parts.every(isPlain)) return [undefined];
  const atoms = parts.filter(
    (part): part is Application => part.op === "apply" && part.sort === body.sort,
  );
  return [{ atoms, guards: guardsOf(body, positive), variables: body.free }];
}

function guardsOf(formula: Expr, positive: boolean): Application[] {
  const [first, second] = formula.args as [Expr, Expr];
  if (formula.op === "apply") return positive ? [] : [formula];
  if (formula.op === "not") return guardsOf(first, !positive);
  if (formula.op === "implies" && positive) {
    return [...guardsOf(first, false), ...guardsOf(second, true)];
  }
  if (formula.op !== (positive ? "or" : "and")) return [];
  return formula.args.flatMap((arg) => guardsOf(arg, positive));
}

function isVariable(term: Expr | undefined): boolean {
  return term?.op === "variable";
}

function hasOneSubject({ atoms }: Shape): boolean {
  const subject = atoms[0]?.args[0];
  return isVariable(subject) && atoms.every(({ args }) => args[0] === subject);
}

function isConnected({ guards, variables }: Shape): boolean {
  const reached = new Set(variables.slice(0, 1));
  for (const variable of reached) {
    for (const { args } of guards) {
      if (args.includes(variable)) for (const arg of args.filter(isVariable)) reached.add(arg);
    }
  }
  return variables.length > 0 && reached.size === variables.length;
}
