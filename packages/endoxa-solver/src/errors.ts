import { NomosError } from "@nomos/core-types";

/** The base of every error that the endoxa packages raise. */
export class EndoxaError extends NomosError {}

/** Text that is not a formula, an atom or a problem, or that uses a theory we do not have. */
export class RuleSyntaxError extends EndoxaError {
  /** The whole text that was being read. */
  readonly text: string;
  /** From 1. */
  readonly line: number;
  /** From 1. */
  readonly column: number;

  constructor(cause: string, text: string, offset: number) {
    const lines = text.slice(0, offset).split(/\r\n?|\n/);
    const column = (lines.at(-1)?.length ?? 0) + 1;
    super("rule_syntax", `line ${lines.length}, column ${column}: ${cause}`);
    this.text = text;
    this.line = lines.length;
    this.column = column;
  }
}

/** An expression of one sort where another is needed. */
export class SortMismatchError extends EndoxaError {
  constructor(message: string) {
    super("sort_mismatch", message);
  }
}

/** A symbol applied to the wrong number of arguments. */
export class ArityMismatchError extends EndoxaError {
  constructor(message: string) {
    super("arity_mismatch", message);
  }
}

/** A bad range, id, record or budget, or a free variable. */
export class InvalidArgumentError extends EndoxaError {
  constructor(message: string, options?: ErrorOptions) {
    super("invalid_argument", message, options);
  }
}

/** A call that the solver's present state does not allow. */
export class SolverStateError extends EndoxaError {
  constructor(message: string) {
    super("solver_state", message);
  }
}

/** A broken invariant of ours. Please report it. */
export class InternalError extends EndoxaError {
  constructor(message: string) {
    super("internal", message);
  }
}
