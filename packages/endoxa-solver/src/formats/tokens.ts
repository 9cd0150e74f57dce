import { RuleSyntaxError } from "../errors.js";
import { shown } from "./problem.js";

/** A cursor over the tokens of a text. The token at the end is the empty string. */
export class Tokens {
  token = "";
  /** Where the token starts. */
  offset = 0;
  private end = 0;

  /** Both expressions are sticky. `blank` matches one run of space or one comment. */
  constructor(
    readonly text: string,
    private readonly blank: RegExp,
    private readonly word: RegExp,
  ) {
    this.next();
  }

  /** Moves on, and returns the token that it leaves. */
  next(): string {
    const { text, blank, word, token } = this;
    let at = this.end;
    for (blank.lastIndex = at; blank.test(text); ) at = blank.lastIndex;
    word.lastIndex = at;
    this.offset = at;
    this.end = word.test(text) ? word.lastIndex : Math.min(at + 1, text.length);
    this.token = text.slice(at, this.end);
    return token;
  }

  accept(token: string): boolean {
    if (this.token !== token) return false;
    this.next();
    return true;
  }

  expect(token: string, wanted?: string): void {
    if (!this.accept(token)) throw this.expected(wanted ?? shown(token));
  }

  expected(wanted: string): RuleSyntaxError {
    return this.error(`expected ${wanted}, found ${shown(this.token)}`);
  }

  error(cause: string, offset = this.offset): RuleSyntaxError {
    return new RuleSyntaxError(cause, this.text, offset);
  }

  /** Passes over balanced parentheses, up to the one that closes the enclosing list. */
  skipToClose(): void {
    for (let depth = 0; depth > 0 || this.token !== ")"; this.next()) {
      if (this.token === "") throw this.expected('")"');
      if (this.token === "(") depth++;
      else if (this.token === ")") depth--;
    }
  }
}
