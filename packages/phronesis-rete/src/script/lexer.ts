import { ScriptError } from "./error.js";

const SKIPPED = /\s+|\/\/[^\n]*/y;
const WORD = /\??[A-Za-z_]\w*/y;
const NUMBER = /\d\w*(?:\.\d+)?/y;
const SYMBOL = /\.\.=?|#\{|&&|\|\||\*\*|[-+*/%=!<>]=?|[()[\]{},;:.`]/y;
const ESCAPE = /\\(?:x([\da-fA-F]{2})|u([\da-fA-F]{4})|U([\da-fA-F]{8})|([nrt0\\'"]))/y;

/** Reads one token ahead, on demand, so that the parser can take over inside a backtick string. */
export class Lexer {
  readonly source: string;
  kind: "word" | "binding" | "number" | "string" | "symbol" | "end" = "end";
  /** The token as written, or a string's value. */
  text = "";
  at = 0;
  private end = 0;

  constructor(source: string) {
    this.source = source;
    this.advance();
  }

  error(problem: string, at = this.at): ScriptError {
    return new ScriptError("script_syntax", problem, this.source, at);
  }

  is(text: string): boolean {
    return this.text === text && this.kind !== "string";
  }

  accept(text: string): boolean {
    if (!this.is(text)) return false;
    this.advance();
    return true;
  }

  expect(text: string): void {
    if (!this.accept(text)) throw this.unexpected(`"${text}"`);
  }

  unexpected(wanted: string): ScriptError {
    const found = this.kind === "end" ? "the end" : JSON.stringify(this.text.slice(0, 40));
    return this.error(`expected ${wanted}, found ${found}.`);
  }

  advance(): void {
    this.skipSpace();
    this.at = this.end;
    const char = this.source[this.at];
    if (char === undefined) {
      this.kind = "end";
      this.text = "";
    } else if (char === '"' || char === "'") this.readString(char);
    else if (this.read(WORD)) this.kind = char === "?" ? "binding" : "word";
    else if (this.read(SYMBOL)) this.kind = "symbol";
    else if (this.read(NUMBER)) this.kind = "number";
    else throw this.error(`${JSON.stringify(char)} is not part of the script language.`);
  }

  /** Reads the text after the present token up to `${` or the closing backtick, and moves on. */
  templateText(opened: number): { text: string; closed: boolean } {
    const { source } = this;
    let text = "";
    for (let i = this.end; i < source.length; i++) {
      if (source.startsWith("``", i)) text += source[i++];
      else if (source[i] === "`" || source.startsWith("${", i)) {
        const closed = source[i] === "`";
        this.end = i + (closed ? 1 : 2);
        this.advance();
        return { text, closed };
      } else if (!source.startsWith("\r\n", i)) text += source[i];
    }
    throw this.error("this string has no closing backtick.", opened);
  }

  private read(pattern: RegExp): boolean {
    pattern.lastIndex = this.end;
    if (!pattern.test(this.source)) return false;
    this.text = this.source.slice(this.end, pattern.lastIndex);
    this.end = pattern.lastIndex;
    return true;
  }

  private skipSpace(): void {
    const { source } = this;
    for (;;) {
      if (this.read(SKIPPED)) continue;
      if (!source.startsWith("/*", this.end)) return;
      const opened = this.end;
      let depth = 0;
      do {
        if (this.end >= source.length) throw this.error("this comment has no closing */.", opened);
        const pair = source.slice(this.end, this.end + 2);
        const change = Number(pair === "/*") - Number(pair === "*/");
        depth += change;
        this.end += change === 0 ? 1 : 2;
      } while (depth > 0);
    }
  }

  private readString(quote: string): void {
    const { source } = this;
    let text = "";
    let i = this.at + 1;
    while (source[i] !== quote) {
      if (i >= source.length || source[i] === "\n") {
        throw this.error("this string has no closing quote.");
      }
      if (source[i] !== "\\") {
        text += source[i++];
        continue;
      }
      ESCAPE.lastIndex = i;
      const [, byte, short, long, letter] = ESCAPE.exec(source) ?? [];
      const code = Number.parseInt(byte ?? short ?? long ?? "", 16);
      if (letter !== undefined) text += "\n\r\t\0"["nrt0".indexOf(letter)] ?? letter;
      else if (code <= 0x10ffff) text += String.fromCodePoint(code);
      else throw this.error("unknown escape; write \\\\ for a backslash.", i);
      i = ESCAPE.lastIndex;
    }
    this.kind = "string";
    this.text = text;
    this.end = i + 1;
  }
}
