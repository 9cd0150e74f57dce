import { ScriptError } from "./error.js";
import { Lexer } from "./lexer.js";
import { MAX_NESTING, MAX_SOURCE_LENGTH } from "./limits.js";
import type { Node, NodeOf, Program, ScriptFunction } from "./syntax.js";

const KEYWORD = /^(?:let|const|if|else|for|in|while|break|continue|return|fn|true|false)$/;
const UNSUPPORTED =
  /^(?:import|export|as|eval|switch|loop|do|until|try|catch|throw|this|private|global|Fn)$/;
/** Binary operators, loosest first. */
const LEVELS = [
  ["||"],
  ["&&"],
  ["==", "!="],
  ["in"],
  ["<", "<=", ">", ">="],
  ["..", "..="],
  ["+", "-"],
  ["*", "/", "%"],
];
const ASSIGNMENTS = ["=", "+=", "-=", "*=", "/=", "%="];

let recent: Map<string, Program> | undefined;

/** Throws a ScriptError unless the script parses. Runs nothing. */
export function checkScript(source: string): void {
  parse(source);
}

export function parse(source: string): Program {
  recent ??= new Map();
  let program = recent.get(source);
  if (program === undefined) {
    if (source.length > MAX_SOURCE_LENGTH) {
      throw new ScriptError("script_limit", "the script is over 64 KiB long.", source, 0);
    }
    program = new Parser(source).program();
    if (recent.size >= 256) recent.clear();
    recent.set(source, program);
  }
  return program;
}

class Parser {
  private readonly lexer: Lexer;
  private readonly functions = new Map<string, ScriptFunction>();
  private readonly calls: NodeOf<"call">[] = [];
  private readonly names = new Set<string>();
  private readonly strings = new Set<string>();
  private depth = 0;
  private loops = 0;

  constructor(source: string) {
    this.lexer = new Lexer(source);
  }

  program(): Program {
    const { lexer, functions, calls, names, strings } = this;
    const body = this.statements();
    if (lexer.kind !== "end") throw lexer.unexpected("a statement");
    return { source: lexer.source, body, functions, calls, names, strings };
  }

  private nested(read: () => Node): Node {
    if (++this.depth > MAX_NESTING) {
      const problem = `the script nests over ${MAX_NESTING} deep.`;
      throw new ScriptError("script_limit", problem, this.lexer.source, this.lexer.at);
    }
    const node = read();
    this.depth--;
    return node;
  }

  private atBlockEnd(): boolean {
    return this.lexer.kind === "end" || this.lexer.is("}");
  }

  private statements(): Node {
    const { lexer } = this;
    const { at } = lexer;
    const items: Node[] = [];
    while (!this.atBlockEnd()) {
      if (lexer.accept(";")) continue;
      if (lexer.is("fn")) this.definition();
      else if (lexer.is("if") || lexer.is("{")) items.push(this.primary());
      else if (lexer.is("while") || lexer.is("for")) items.push(this.nested(() => this.loop()));
      else {
        items.push(this.simpleStatement());
        if (!this.atBlockEnd() && !lexer.is(";")) throw lexer.unexpected('an operator or ";"');
      }
    }
    return { type: "block", at, items };
  }

  private block(): Node {
    this.lexer.expect("{");
    const block = this.nested(() => this.statements());
    this.lexer.expect("}");
    return block;
  }

  private definition(): void {
    const { lexer } = this;
    const { at } = lexer;
    if (this.depth > 0) throw lexer.error("functions are defined only at the top level.");
    lexer.advance();
    const name = this.name();
    lexer.expect("(");
    const parameters = this.list(")", () => this.name());
    const key = `${name}/${parameters.length}`;
    if (this.functions.has(key)) throw lexer.error(`${name} is defined twice.`, at);
    this.functions.set(key, { parameters, body: this.block() });
  }

  private loop(): Node {
    const { lexer } = this;
    const { at } = lexer;
    let names: string[] | undefined;
    if (lexer.accept("for")) {
      names = lexer.accept("(") ? this.list(")", () => this.name()) : [this.name()];
      if (names.length === 0 || names.length > 2) {
        throw lexer.error("write for item in …, or for (item, index) in ….", at);
      }
      lexer.expect("in");
    } else lexer.advance();
    const head = this.expression();
    this.loops++;
    const body = this.block();
    this.loops--;
    return names
      ? { type: "for", at, names, over: head, body }
      : { type: "while", at, test: head, body };
  }

  private simpleStatement(): Node {
    const { lexer } = this;
    const { at } = lexer;
    const type = lexer.kind === "word" ? lexer.text : "";
    if (type === "let" || type === "const") {
      lexer.advance();
      const name = this.name();
      const value: Node = lexer.accept("=")
        ? this.expression()
        : { type: "literal", at, value: null };
      return { type, at, name, value };
    }
    if (type === "break" || type === "continue" || type === "return") {
      if (type !== "return" && this.loops === 0) throw lexer.error(`${type} is outside a loop.`);
      lexer.advance();
      const bare = type !== "return" || this.atBlockEnd() || lexer.is(";");
      return { type, at, value: bare ? null : this.expression() };
    }
    const place = this.expression();
    const operator = lexer.text;
    if (lexer.kind !== "symbol" || !ASSIGNMENTS.includes(operator)) return place;
    let root = place;
    while (root.type === "index" || root.type === "property") root = root.target;
    if (root.type !== "name") throw lexer.error("only a variable can be assigned; == compares.");
    lexer.advance();
    return { type: "assign", at, operator: operator.slice(0, -1), place, value: this.expression() };
  }

  private expression(): Node {
    return this.nested(() => this.binary(0));
  }

  private binary(loosest: number): Node {
    const { lexer } = this;
    let left = this.unary();
    for (;;) {
      const { at } = lexer;
      const notIn = lexer.is("!") && /^!in\b/.test(lexer.source.slice(at, at + 4));
      const operator = notIn ? "in" : lexer.text;
      const level = LEVELS.findIndex((operators) => operators.includes(operator));
      if (lexer.kind === "string" || level < loosest) return left;
      if (notIn) lexer.advance();
      lexer.advance();
      const right = this.binary(level + 1);
      // `!facts_count(…) >= 3` negates the comparison: a count has no negation of its own.
      const count: Node | undefined = /^[=!<>]/.test(operator) ? negatedCount(left) : undefined;
      left = { type: "binary", at, operator, left: count ?? left, right };
      if (notIn || count) left = { type: "unary", at, operator: "!", operand: left };
    }
  }

  private unary(): Node {
    const { lexer } = this;
    const { at, text: operator } = lexer;
    if (lexer.accept("!") || lexer.accept("-") || lexer.accept("+")) {
      return { type: "unary", at, operator, operand: this.nested(() => this.unary()) };
    }
    let target = this.primary();
    for (;;) {
      const { at } = lexer;
      if (lexer.accept("[")) {
        target = { type: "index", at, target, key: this.expression() };
        lexer.expect("]");
      } else if (lexer.accept(".")) {
        const name = this.name();
        target = lexer.is("(")
          ? this.call(name, at + 1, [target])
          : { type: "property", at: at + 1, target, name };
      } else return target;
    }
  }

  private call(name: string, at: number, receiver: Node[]): Node {
    this.lexer.expect("(");
    const args = receiver.concat(this.list(")", () => this.expression()));
    const call = { type: "call" as const, at, name, args };
    this.calls.push(call);
    return call;
  }

  private primary(): Node {
    const { lexer } = this;
    const { at, kind, text } = lexer;
    if (kind === "string" || kind === "number" || kind === "binding") {
      const value = kind === "number" ? Number(text.replaceAll("_", "")) : text;
      if (kind === "number" && (!Number.isSafeInteger(value) || /^[\d_]+[.eE]/.test(text))) {
        throw lexer.error(`${text.slice(0, 40)} is not an integer below 2^53.`);
      }
      lexer.advance();
      if (kind === "string") this.strings.add(text);
      return kind === "binding" ? { type: kind, at, name: text } : { type: "literal", at, value };
    }
    if (lexer.accept("true") || lexer.accept("false")) {
      return { type: "literal", at, value: text === "true" };
    }
    if (lexer.is("{")) return this.block();
    if (lexer.is("`")) return this.template();
    if (lexer.accept("if")) return this.conditional(at);
    if (lexer.accept("#{")) return this.map(at);
    if (lexer.accept("["))
      return { type: "array", at, items: this.list("]", () => this.expression()) };
    if (lexer.accept("(")) {
      const inner: Node = lexer.is(")") ? { type: "literal", at, value: null } : this.expression();
      lexer.expect(")");
      return inner;
    }
    const name = this.name("a value");
    if (lexer.is("(")) return this.call(name, at, []);
    this.names.add(name);
    return { type: "name", at, name };
  }

  private conditional(at: number): Node {
    const { lexer } = this;
    const test = this.expression();
    const yes = this.block();
    let no: Node | null = null;
    if (lexer.accept("else"))
      no = lexer.is("if") ? this.nested(() => this.primary()) : this.block();
    return { type: "if", at, test, yes, no };
  }

  private map(at: number): Node {
    const { lexer } = this;
    const keys: string[] = [];
    const items = this.list("}", () => {
      if (lexer.kind !== "word" && lexer.kind !== "string") throw lexer.unexpected("a key");
      keys.push(lexer.text);
      this.strings.add(lexer.text);
      lexer.advance();
      lexer.expect(":");
      return this.expression();
    });
    return { type: "map", at, keys, items };
  }

  private template(): Node {
    const { lexer } = this;
    const { at } = lexer;
    const items: Node[] = [];
    for (;;) {
      const { text, closed } = lexer.templateText(at);
      const literal: Node = { type: "literal", at, value: text };
      if (text !== "") this.strings.add(text);
      if (closed)
        return items.length ? { type: "template", at, items: [...items, literal] } : literal;
      items.push(
        literal,
        this.nested(() => this.statements()),
      );
      if (!lexer.is("}")) throw lexer.unexpected('"}"');
    }
  }

  private list<T>(close: string, read: () => T): T[] {
    const { lexer } = this;
    const items: T[] = [];
    while (!lexer.accept(close)) {
      items.push(read());
      if (!lexer.accept(",") && !lexer.is(close)) throw lexer.unexpected(`"," or "${close}"`);
    }
    return items;
  }

  private name(wanted = "a name"): string {
    const { lexer } = this;
    const { text } = lexer;
    if (lexer.kind !== "word" || KEYWORD.test(text)) throw lexer.unexpected(wanted);
    if (UNSUPPORTED.test(text)) throw lexer.error(`"${text}" is not part of the script language.`);
    lexer.advance();
    return text;
  }
}

function negatedCount(node: Node): Node | undefined {
  if (node.type !== "unary" || node.operator !== "!") return undefined;
  const { operand } = node;
  return operand.type === "call" && operand.name === "facts_count" ? operand : undefined;
}
