// biome-ignore-all lint/style/noNonNullAssertion: dense arrays, indexed by ids that they issued.
import type { Congruence } from "../equality/congruence.js";
import { listIn } from "../ground-theory.js";

const NO_ROWS: readonly number[] = [];

/**
 * Nodes of one symbol as a table: a column for the class of each argument, and a last one for the
 * class of the node. A column is indexed when first searched. Void once a class of terms changes.
 */
export class Relation {
  readonly rows: number[] = [];
  /** The rows before this one have been joined already; -1 when all have. */
  joined = -1;
  private readonly indexes: (Map<number, number[]> | undefined)[] = [];

  constructor(
    private readonly graph: Congruence,
    private readonly arity: number,
  ) {}

  cell(row: number, column: number): number {
    const { root, terms } = this.graph;
    return root[column === this.arity ? row : terms.parts[terms.starts[row]! + column]!]!;
  }

  push(row: number): void {
    this.rows.push(row);
    for (let column = 0; column < this.indexes.length; column++) {
      const index = this.indexes[column];
      if (index !== undefined) listIn(index, this.cell(row, column)).push(row);
    }
  }

  pop(): void {
    const row = this.rows.pop()!;
    for (let column = 0; column < this.indexes.length; column++) {
      this.indexes[column]?.get(this.cell(row, column))?.pop();
    }
  }

  clear(): void {
    this.rows.length = 0;
    this.indexes.length = 0;
  }

  where(column: number, value: number): readonly number[] {
    let index = this.indexes[column];
    if (index === undefined) {
      index = new Map();
      for (const row of this.rows) listIn(index, this.cell(row, column)).push(row);
      while (this.indexes.length < column) this.indexes.push(undefined);
      this.indexes[column] = index;
    }
    return index.get(value) ?? NO_ROWS;
  }
}
