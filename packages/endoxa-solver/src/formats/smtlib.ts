import type { Expr } from "../expressions/expr.js";
import { apply } from "../expressions/factories.js";
import { BOOL_SORT, type Sort, uSort } from "../expressions/sorts.js";
import { freshSymbol, symbolOf } from "../expressions/symbols.js";
import { substitute } from "../quantifiers/normal-form.js";
import type { NamedFormula, Problem } from "./problem.js";
import { SmtLibTermReader } from "./smtlib-term.js";
import { type Builder, theoryOfLogic } from "./smtlib-theories.js";

const IGNORED = /^(set-info|set-option|echo|get-[a-z-]+)$/;
const MAX_SCOPES = 100_000;

/**
 * Reads an SMT-LIB 2 script in QF_UF or UF. Gives one problem for each `check-sat`, with the
 * assertions then in force, or one for the end of a script that has no check.
 */
export function parseSmtLib(text: string): Problem[] {
  return new Script(text).run();
}

class Script {
  private readonly reader: SmtLibTermReader;
  private readonly problems: Problem[] = [];
  private readonly formulas: NamedFormula[] = [];
  /** What undoes each assertion and declaration, and how long that list was at each `push`. */
  private readonly undo: (() => unknown)[] = [];
  private readonly scopes: number[] = [];
  private assertions = 0;

  constructor(text: string) {
    this.reader = new SmtLibTermReader(text);
  }

  run(): Problem[] {
    const { reader } = this;
    do {
      reader.expect("(", 'a command, which starts with "("');
      if (reader.accept("exit")) break;
      this.command();
      reader.expect(")");
    } while (reader.token !== "");
    if (this.problems.length === 0) this.check([]);
    return this.problems;
  }

  private command(): void {
    const { reader } = this;
    if (IGNORED.test(reader.token)) reader.skipToClose();
    else if (reader.accept("assert")) this.assert();
    else if (reader.accept("declare-fun")) this.declare(true);
    else if (reader.accept("declare-const")) this.declare(false);
    else if (reader.accept("define-fun")) this.define();
    else if (reader.accept("declare-sort")) this.declareSort();
    else if (reader.accept("define-sort")) this.defineSort();
    else if (reader.accept("set-logic")) this.setLogic();
    else if (reader.accept("check-sat")) this.check([]);
    else if (reader.accept("check-sat-assuming")) this.checkAssuming();
    else if (reader.accept("push")) this.push();
    else if (reader.accept("pop")) this.pop();
    else if (reader.accept("reset") || reader.accept("reset-assertions")) this.unwind(0, 0);
    else throw reader.unknown("a command");
  }

  private setLogic(): void {
    const { reader } = this;
    const theory = theoryOfLogic(reader.token);
    if (theory === undefined) reader.symbol("a logic");
    else throw reader.error(`the theory of ${theory} is not supported: found ${reader.token}`);
  }

  private assert(): void {
    const expr = this.term(BOOL_SORT);
    const { labels, functions } = this.reader;
    let name = `assertion_${++this.assertions}`;
    for (const [label, term] of labels) {
      if (term === expr) name = label;
      if (functions.has(label)) throw this.reader.error(`${label} is declared already`);
      if (term.free.length === 0) this.enter(functions, label, this.macro(label, [], term));
    }
    labels.clear();
    this.formulas.push({ name, expr });
    this.undo.push(() => this.formulas.pop());
  }

  private term(sort: Sort): Expr {
    const { reader } = this;
    const { offset } = reader;
    const term = reader.term();
    if (term.sort === sort) return term;
    throw reader.error(`expected sort ${sort.name}, not ${term.sort.name}`, offset);
  }

  private declare(hasDomain: boolean): void {
    const { reader } = this;
    const name = this.newName(reader.functions);
    const domain: Sort[] = [];
    if (hasDomain) for (reader.expect("("); !reader.accept(")"); ) domain.push(reader.sort());
    const symbol = symbolOf(name, domain, reader.sort());
    this.enter(reader.functions, name, (args) => apply(symbol, args));
  }

  private define(): void {
    const { reader } = this;
    const name = this.newName(reader.functions);
    const names: string[] = [];
    const parameters: Expr[] = [];
    reader.bindVariables(names, parameters);
    const body = this.term(reader.sort());
    reader.unbind(names);
    this.enter(reader.functions, name, this.macro(name, parameters, body));
  }

  private macro(name: string, parameters: readonly Expr[], body: Expr): Builder {
    const domain = parameters.map((parameter) => parameter.sort);
    const signature = freshSymbol(name, domain, body.sort);
    return (args) => {
      apply(signature, args);
      return substitute(body, new Map(parameters.map((each, i) => [each, args[i] as Expr])));
    };
  }

  private declareSort(): void {
    const { reader } = this;
    const name = this.newName(reader.sorts);
    if (!reader.accept("0") && reader.token !== ")") {
      throw reader.error("sorts with parameters are not supported");
    }
    this.enter(reader.sorts, name, uSort(name));
  }

  private defineSort(): void {
    const { reader } = this;
    const name = this.newName(reader.sorts);
    reader.expect("(");
    reader.expect(")", '")", since sorts with parameters are not supported');
    this.enter(reader.sorts, name, reader.sort());
  }

  private newName(table: ReadonlyMap<string, unknown>): string {
    const { offset } = this.reader;
    const name = this.reader.symbol();
    if (table.has(name)) throw this.reader.error(`${name} is declared already`, offset);
    return name;
  }

  private enter<T>(table: Map<string, T>, name: string, meaning: T): void {
    table.set(name, meaning);
    this.undo.push(() => table.delete(name));
  }

  private check(assumptions: readonly NamedFormula[]): void {
    this.problems.push({ formulas: this.formulas.concat(assumptions), hasConjecture: false });
  }

  private checkAssuming(): void {
    const { reader } = this;
    const assumptions: NamedFormula[] = [];
    for (reader.expect("("); !reader.accept(")"); ) {
      const { offset } = reader;
      const expr = this.term(BOOL_SORT);
      assumptions.push({ name: reader.text.slice(offset, reader.offset).trim(), expr });
    }
    this.check(assumptions);
  }

  private push(): void {
    const count = this.count(MAX_SCOPES - this.scopes.length);
    for (let i = 0; i < count; i++) this.scopes.push(this.undo.length);
  }

  private pop(): void {
    const remaining = this.scopes.length - this.count(this.scopes.length);
    this.unwind(remaining, this.scopes[remaining] ?? this.undo.length);
  }

  private count(most: number): number {
    const { reader } = this;
    const { token } = reader;
    const count = token === ")" ? 1 : /^\d+$/.test(token) ? Number(token) : Infinity;
    if (count > most) throw reader.expected(`a number of scopes up to ${most}`);
    if (token !== ")") reader.next();
    return count;
  }

  private unwind(scopes: number, steps: number): void {
    this.scopes.length = scopes;
    while (this.undo.length > steps) this.undo.pop()?.();
  }
}
