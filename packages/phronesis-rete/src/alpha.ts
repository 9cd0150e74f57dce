// The alpha network: which conditions a fact meets on its own. A fact finds its memories by hashing
// its arguments, so rules that ask for other constants cost it nothing.
import type { Token } from "./beta.js";
import { append, emptyList, type List } from "./list.js";
import type { Fact } from "./rule.js";

/** A fact in working memory, with everything that its retraction must undo. */
export interface Element {
  readonly fact: Fact;
  readonly relation: Relation;
  previous: Element | null;
  next: Element | null;
  entries: Entry | null;
  tokens: Token | null;
}

/** An element's place in one bucket. */
export interface Entry {
  readonly element: Element;
  readonly bucket: Bucket;
  previous: Entry | null;
  next: Entry | null;
  nextOfElement: Entry | null;
}

/** The facts and the partial matches that agree on a join key. Every such pair matches. */
export interface Bucket {
  readonly memory: AlphaMemory;
  readonly key: string;
  readonly entries: List<Entry>;
  readonly tokens: List<Token>;
}

/** What a condition asks of one fact, and how it joins with earlier conditions. */
export interface Pattern {
  readonly predicate: string;
  /** A constant, or "" at a variable's position. */
  readonly args: readonly string[];
  readonly constants: readonly number[];
  /** Pairs of positions that hold one variable. */
  readonly repeats: readonly (readonly [number, number])[];
  /** The positions of variables that earlier conditions bind. */
  readonly joined: readonly number[];
  readonly negated: boolean;
}

/** The facts that meet a pattern, by join key. All rules with that pattern share it. */
export interface AlphaMemory {
  readonly id: number;
  readonly pattern: Pattern;
  readonly buckets: Map<string, Bucket>;
  users: number;
}

/** The memories whose patterns have one arity and constants at the same positions. */
export interface Shape {
  readonly arity: number;
  readonly constants: readonly number[];
  readonly memories: Map<string, AlphaMemory[]>;
}

/** The facts and the patterns of one predicate. */
export interface Relation {
  readonly elements: List<Element>;
  readonly shapes: Shape[];
  /** Whether a script has counted these facts. */
  watched: boolean;
}

/** One part of a key of several values. The length keeps `ab, c` apart from `a, bc`. */
export function keyPart(value: string): string {
  return `${value.length}:${value}`;
}

export function keyOf(args: readonly string[], positions: readonly number[]): string {
  if (positions.length === 1) return args[positions[0] as number] as string;
  let key = "";
  for (let i = 0; i < positions.length; i++) key += keyPart(args[positions[i] as number] as string);
  return key;
}

export function bucketAt(memory: AlphaMemory, key: string): Bucket {
  let bucket = memory.buckets.get(key);
  if (bucket === undefined) {
    bucket = { memory, key, entries: emptyList(), tokens: emptyList() };
    memory.buckets.set(key, bucket);
  }
  return bucket;
}

export function dropIfEmpty(bucket: Bucket): void {
  if (bucket.entries.first === null && bucket.tokens.first === null) {
    bucket.memory.buckets.delete(bucket.key);
  }
}

/** Files an element that has the memory's constants, unless it fails a repeated variable. */
export function enter(memory: AlphaMemory, element: Element): Entry | null {
  const { args } = element.fact;
  const { repeats, joined } = memory.pattern;
  if (repeats.length > 0 && differs(args, repeats)) return null;
  const bucket = bucketAt(memory, keyOf(args, joined));
  const entry = { element, bucket, previous: null, next: null, nextOfElement: element.entries };
  element.entries = entry;
  append<Entry>(bucket.entries, entry);
  return entry;
}

function differs(args: readonly string[], repeats: Pattern["repeats"]): boolean {
  return repeats.some(([a, b]) => args[a] !== args[b]);
}

function same<T>(a: readonly T[], b: readonly T[]): boolean {
  return a.length === b.length && (a.length === 0 || `${a}` === `${b}`);
}

export class AlphaNetwork {
  readonly relations = new Map<string, Relation>();
  private lastId = 0;

  relation(predicate: string): Relation {
    let relation = this.relations.get(predicate);
    if (relation === undefined) {
      relation = { elements: emptyList(), shapes: [], watched: false };
      this.relations.set(predicate, relation);
    }
    return relation;
  }

  /** The memory for a pattern. A new one is filled with the facts already present. */
  memoryFor(pattern: Pattern): AlphaMemory {
    const { args, constants } = pattern;
    const relation = this.relation(pattern.predicate);
    let shape = shapeOf(relation, pattern);
    if (shape === undefined) {
      shape = { arity: args.length, constants, memories: new Map() };
      relation.shapes.push(shape);
    }
    const key = keyOf(args, constants);
    const siblings = shape.memories.get(key) ?? [];
    const shared = siblings.find(
      ({ pattern: other }) =>
        other.negated === pattern.negated &&
        same(other.joined, pattern.joined) &&
        same(other.repeats, pattern.repeats),
    );
    if (shared !== undefined) return shared;

    const memory = { id: ++this.lastId, pattern, buckets: new Map(), users: 0 };
    siblings.push(memory);
    shape.memories.set(key, siblings);
    for (let element = relation.elements.first; element !== null; element = element.next) {
      const given = element.fact.args;
      if (given.length === args.length && keyOf(given, constants) === key) enter(memory, element);
    }
    return memory;
  }

  /** Forgets a memory that no join uses any more. */
  discard(memory: AlphaMemory): void {
    const { pattern } = memory;
    const relation = this.relation(pattern.predicate);
    const shape = shapeOf(relation, pattern) as Shape;
    const key = keyOf(pattern.args, pattern.constants);
    const rest = shape.memories.get(key)?.filter((other) => other !== memory) ?? [];
    if (rest.length > 0) shape.memories.set(key, rest);
    else shape.memories.delete(key);
    if (shape.memories.size === 0) relation.shapes.splice(relation.shapes.indexOf(shape), 1);
    for (const bucket of memory.buckets.values()) {
      for (let entry = bucket.entries.first; entry !== null; entry = entry.next) disown(entry);
    }
  }
}

function shapeOf(relation: Relation, { args, constants }: Pattern): Shape | undefined {
  return relation.shapes.find(
    (shape) => shape.arity === args.length && same(shape.constants, constants),
  );
}

function disown(entry: Entry): void {
  let before = entry.element.entries as Entry;
  if (before === entry) {
    entry.element.entries = entry.nextOfElement;
    return;
  }
  while (before.nextOfElement !== entry) before = before.nextOfElement as Entry;
  before.nextOfElement = entry.nextOfElement;
}
