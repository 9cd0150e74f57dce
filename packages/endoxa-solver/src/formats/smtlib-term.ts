import type { RuleSyntaxError } from "../errors.js";
import type { Expr } from "../expressions/expr.js";
import { boundVar, exists, FALSE, forAll, TRUE } from "../expressions/factories.js";
import { BOOL_SORT, type Sort } from "../expressions/sorts.js";
import { located, shown } from "./problem.js";
import { type Builder, CORE, theoryOf } from "./smtlib-theories.js";
import { Tokens } from "./tokens.js";

const BLANK = /\s+|;.*/y;
const WORD = /[^\s()|";]+|\|[^|]*\||"[^"]*"(?:"[^"]*")*/y;

/** A term that has been opened and awaits its parts. */
type Frame = { readonly offset: number; readonly parts: Expr[] } & (
  | { readonly kind: "call"; readonly build: Builder }
  | { readonly kind: "let"; readonly names: string[]; inBody: boolean }
  | { readonly kind: "forall" | "exists"; readonly names: string[] }
  | { readonly kind: "!" | "as" }
);

/** Reads SMT-LIB terms with a stack of its own, so that they may nest to any depth. */
export class SmtLibTermReader extends Tokens {
  readonly sorts = new Map<string, Sort>([["Bool", BOOL_SORT]]);
  readonly functions = new Map<string, Builder>([
    ...CORE,
    ["true", () => TRUE],
    ["false", () => FALSE],
  ]);
  /** The `:named` terms met since the caller last cleared this. */
  readonly labels = new Map<string, Expr>();
  private readonly locals = new Map<string, Expr[]>();
  private variables = 0;

  constructor(text: string) {
    super(text, BLANK, WORD);
  }

  symbol(wanted = "a symbol"): string {
    const { token } = this;
    if (token.length > 2 && token[0] === "|") return this.next().slice(1, -1);
    if (token === "" || '()|":#0123456789'.includes(token[0] as string)) throw this.unknown(wanted);
    return this.next();
  }

  sort(): Sort {
    if (this.accept("(")) {
      this.accept("_");
      throw this.unknown("a sort without parameters");
    }
    return this.lookUp(this.sorts, "a declared sort");
  }

  /** Reads `((name Sort) ...)`, and brings the variables into scope until {@link unbind}. */
  bindVariables(names: string[], variables: Expr[]): void {
    this.expect("(");
    while (this.accept("(")) {
      const name = this.symbol();
      // A name of its own keeps a `let` or a definition from being captured by an inner binder.
      const variable = boundVar(`${name}!${this.variables++}`, this.sort());
      this.expect(")");
      names.push(name);
      variables.push(variable);
    }
    this.expect(")", '"(" or ")"');
    this.bind(names, variables);
  }

  unbind(names: readonly string[]): void {
    for (const name of names) this.locals.get(name)?.pop();
  }

  term(): Expr {
    const frames: Frame[] = [];
    let offset = this.offset;
    try {
      for (;;) {
        offset = this.offset;
        if (this.accept("(")) {
          frames.push(this.open(offset));
          continue;
        }
        let term: Expr | undefined = this.leaf();
        while (term !== undefined) {
          const frame = frames.at(-1);
          if (frame === undefined) return term;
          offset = frame.offset;
          term = this.supply(frame, term);
          if (term !== undefined) frames.pop();
        }
      }
    } catch (thrown) {
      throw located(thrown, this.text, offset);
    }
  }

  /** An error for the present token, which names its theory if it has one. */
  unknown(wanted: string): RuleSyntaxError {
    const theory = theoryOf(this.token);
    if (theory === undefined) return this.expected(wanted);
    return this.error(`the theory of ${theory} is not supported: found ${shown(this.token)}`);
  }

  private lookUp<T>(table: ReadonlyMap<string, T>, wanted: string): T {
    const found = table.get(this.name());
    if (found === undefined) throw this.unknown(wanted);
    this.next();
    return found;
  }

  private name(): string {
    return this.token[0] === "|" ? this.token.slice(1, -1) : this.token;
  }

  private leaf(): Expr {
    const local = this.locals.get(this.name())?.at(-1);
    if (local === undefined) return this.lookUp(this.functions, "a term of declared symbols")([]);
    this.next();
    return local;
  }

  private open(offset: number): Frame {
    const { token } = this;
    const parts: Expr[] = [];
    if (this.accept("let")) {
      this.expect("(");
      this.expect("(");
      return { kind: "let", offset, parts, names: [this.symbol()], inBody: false };
    }
    if (token === "forall" || token === "exists") {
      const names: string[] = [];
      this.next();
      this.bindVariables(names, parts);
      return { kind: token, offset, parts, names };
    }
    if (token === "!" || token === "as") {
      this.next();
      return { kind: token, offset, parts };
    }
    if (this.accept("(") || token === "_") {
      if (!this.accept("_")) this.accept("as");
      throw this.unknown("a declared function");
    }
    if (token === "true" || token === "false") throw this.expected("a function");
    return {
      kind: "call",
      offset,
      parts,
      build: this.lookUp(this.functions, "a declared function"),
    };
  }

  /** Gives a frame its next part. Returns the frame's term once that is whole. */
  private supply(frame: Frame, term: Expr): Expr | undefined {
    switch (frame.kind) {
      case "call":
        frame.parts.push(term);
        return this.accept(")") ? frame.build(frame.parts) : undefined;
      case "let":
        this.expect(")");
        if (frame.inBody) {
          this.unbind(frame.names);
          return term;
        }
        frame.parts.push(term);
        if (this.accept("(")) {
          frame.names.push(this.symbol());
        } else {
          this.expect(")", '"(" or ")"');
          this.bind(frame.names, frame.parts);
          frame.inBody = true;
        }
        return undefined;
      case "!":
        this.attributes(term);
        return term;
      case "as":
        if (this.sort() !== term.sort)
          throw this.error(`expected sort ${term.sort.name}`, frame.offset);
        this.expect(")");
        return term;
      default:
        this.expect(")");
        this.unbind(frame.names);
        return (frame.kind === "forall" ? forAll : exists)(frame.parts, term);
    }
  }

  private attributes(term: Expr): void {
    while (!this.accept(")")) {
      if (this.token[0] !== ":") throw this.expected('an attribute or ")"');
      if (this.next() === ":named") {
        this.labels.set(this.symbol(), term);
      } else if (this.accept("(")) {
        this.skipToClose();
        this.next();
      } else if (this.token !== ")" && this.token[0] !== ":") {
        this.next();
      }
    }
  }

  private bind(names: readonly string[], values: readonly Expr[]): void {
    names.forEach((name, i) => {
      const shadowed = this.locals.get(name);
      if (shadowed === undefined) this.locals.set(name, [values[i] as Expr]);
      else shadowed.push(values[i] as Expr);
    });
  }
}
