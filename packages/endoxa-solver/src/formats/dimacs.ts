import { RuleSyntaxError } from "../errors.js";
import type { Expr } from "../expressions/expr.js";
import { bool, junction, not } from "../expressions/factories.js";
import { type NamedFormula, type Problem, shown } from "./problem.js";

/** Reads DIMACS CNF. Variable 7 becomes the proposition `7`, and the third clause is `clause_3`. */
export function parseDimacs(text: string): Problem {
  const token = /(-?\d+)(?!\S)|[cC].*|[pP](?!\S).*|\S+/g;
  const literals = new Map<number, Expr>();
  const formulas: NamedFormula[] = [];
  let clause: Expr[] = [];
  let header: { variables: number; clauses: number } | undefined;
  let end = text.length;
  const close = () => {
    formulas.push({ name: `clause_${formulas.length + 1}`, expr: junction("or", clause) });
    clause = [];
  };
  for (let match = token.exec(text); match !== null; match = token.exec(text)) {
    const [word, digits] = match;
    if (digits !== undefined && header !== undefined) {
      const number = Number(digits);
      if (number === 0) {
        close();
        continue;
      }
      let literal = literals.get(number);
      if (literal === undefined) {
        if (Math.abs(number) > header.variables) {
          const cause = `expected a variable up to ${header.variables}, found ${shown(word)}`;
          throw new RuleSyntaxError(cause, text, match.index);
        }
        literal = number > 0 ? bool(String(number)) : not(bool(String(-number)));
        literals.set(number, literal);
      }
      clause.push(literal);
    } else if (word === "%") {
      end = match.index;
      break;
    } else if (!/^c/i.test(word)) {
      const counts = header ? null : /^p\s+cnf\s+(\d+)\s+(\d+)\s*$/i.exec(word);
      if (counts === null) {
        const wanted = header ? "a literal or 0" : '"p cnf VARIABLES CLAUSES"';
        throw new RuleSyntaxError(`expected ${wanted}, found ${shown(word)}`, text, match.index);
      }
      header = { variables: Number(counts[1]), clauses: Number(counts[2]) };
    }
  }
  if (header === undefined) {
    throw new RuleSyntaxError('expected "p cnf VARIABLES CLAUSES", found none', text, end);
  }
  if (clause.length > 0) close();
  // A file that was cut short would otherwise be answered, and perhaps wrongly.
  if (formulas.length !== header.clauses) {
    const cause = `expected the header's ${header.clauses} clause(s), found ${formulas.length}`;
    throw new RuleSyntaxError(cause, text, end);
  }
  return { formulas, hasConjecture: false };
}
