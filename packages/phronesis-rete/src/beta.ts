// The beta network: joins, negation and retraction. Tokens form a tree, as in Doorenbos's Rete/UL,
// so that a retraction deletes matches without computing them again. A token waits in the hash
// bucket of the facts it needs, so a new fact visits only the tokens that it extends.
import { dequeue, enqueue, type Queue } from "./agenda.js";
import {
  type AlphaMemory,
  type Bucket,
  bucketAt,
  dropIfEmpty,
  type Element,
  type Entry,
  enter,
  keyOf,
  keyPart,
  type Shape,
} from "./alpha.js";
import { append, unlink } from "./list.js";
import type { Production } from "./production.js";

/** Where a variable's value is: in the fact `up` tokens above, at argument `position`. */
export interface Slot {
  readonly up: number;
  readonly position: number;
}

/** A join (it has a memory), the end of a rule (it has a production) or the root. */
export interface BetaNode {
  readonly parent: BetaNode | null;
  readonly children: BetaNode[];
  readonly memory: AlphaMemory | null;
  /** The values that make a token's join key. */
  readonly slots: readonly Slot[];
  /** Equal for joins that rules can share. */
  readonly signature: string;
  readonly production: Production | null;
  readonly queue: Queue | null;
}

/** A match of the conditions above `node`, waiting in a bucket or, when whole, on the agenda. */
export interface Token {
  readonly node: BetaNode;
  readonly parent: Token | null;
  /** The fact that the condition just above matched; null under a negation. */
  readonly element: Element | null;
  bucket: Bucket | null;
  queued: boolean;
  previous: Token | null;
  next: Token | null;
  child: Token | null;
  previousSibling: Token | null;
  nextSibling: Token | null;
  previousOfElement: Token | null;
  nextOfElement: Token | null;
}

export function newToken(node: BetaNode, parent: Token | null, element: Element | null): Token {
  const nextSibling = parent === null ? null : parent.child;
  const nextOfElement = element === null ? null : element.tokens;
  const token: Token = {
    node,
    parent,
    element,
    bucket: null,
    queued: false,
    previous: null,
    next: null,
    child: null,
    previousSibling: null,
    nextSibling,
    previousOfElement: null,
    nextOfElement,
  };
  if (parent !== null) parent.child = token;
  if (nextSibling !== null) nextSibling.previousSibling = token;
  if (element !== null) element.tokens = token;
  if (nextOfElement !== null) nextOfElement.previousOfElement = token;
  return token;
}

export function valueAt(token: Token, slot: Slot): string {
  let holder = token;
  for (let up = slot.up; up > 0; up--) holder = holder.parent as Token;
  return (holder.element as Element).fact.args[slot.position] as string;
}

function joinKey(token: Token, slots: readonly Slot[]): string {
  if (slots.length === 1) return valueAt(token, slots[0] as Slot);
  let key = "";
  for (let i = 0; i < slots.length; i++) key += keyPart(valueAt(token, slots[i] as Slot));
  return key;
}

/** Hands a partial match to a node, and on down for as far as it goes. */
function activate(node: BetaNode, parent: Token, element: Element | null): void {
  const token = newToken(node, parent, element);
  const { memory } = node;
  if (memory === null) {
    enqueue(node.queue as Queue, token);
    return;
  }
  const bucket = bucketAt(memory, joinKey(token, node.slots));
  token.bucket = bucket;
  append(bucket.tokens, token);
  if (!memory.pattern.negated) {
    for (let entry = bucket.entries.first; entry !== null; entry = entry.next) {
      extend(token, entry.element);
    }
  } else if (bucket.entries.first === null) extend(token, null);
}

function extend(token: Token, element: Element | null): void {
  const { children } = token.node;
  for (let i = 0; i < children.length; i++) activate(children[i] as BetaNode, token, element);
}

/** Gives a new node the matches that its parent had already made from `token`. */
export function replay(token: Token, node: BetaNode): void {
  const { bucket } = token;
  if (bucket === null || (bucket.memory.pattern.negated && bucket.entries.first === null)) {
    activate(node, token, null);
  } else if (!bucket.memory.pattern.negated) {
    for (let entry = bucket.entries.first; entry !== null; entry = entry.next) {
      activate(node, token, entry.element);
    }
  }
}

export function deleteToken(token: Token): void {
  while (token.child !== null) deleteToken(token.child);
  const { bucket, element, previousSibling, nextSibling, previousOfElement, nextOfElement } = token;
  if (bucket !== null) {
    unlink(bucket.tokens, token);
    dropIfEmpty(bucket);
  } else if (token.queued) dequeue(token.node.queue as Queue, token);
  if (previousSibling === null) (token.parent as Token).child = nextSibling;
  else previousSibling.nextSibling = nextSibling;
  if (nextSibling !== null) nextSibling.previousSibling = previousSibling;
  if (element === null) return;
  if (previousOfElement === null) element.tokens = nextOfElement;
  else previousOfElement.nextOfElement = nextOfElement;
  if (nextOfElement !== null) nextOfElement.previousOfElement = previousOfElement;
}

/** Takes a fired match off the agenda. */
export function retire(token: Token): void {
  // Under a negation the token stays, as the mark that its parent has passed.
  if (token.element === null) dequeue(token.node.queue as Queue, token);
  else deleteToken(token);
}

export function addElement(element: Element): void {
  const { args } = element.fact;
  const { shapes } = element.relation;
  for (let s = 0; s < shapes.length; s++) {
    const shape = shapes[s] as Shape;
    if (shape.arity !== args.length) continue;
    const memories = shape.memories.get(keyOf(args, shape.constants));
    if (memories === undefined) continue;
    for (let i = 0; i < memories.length; i++) {
      const entry = enter(memories[i] as AlphaMemory, element);
      if (entry !== null) meetTokens(entry);
    }
  }
}

function meetTokens(entry: Entry): void {
  const { tokens, memory } = entry.bucket;
  if (memory.pattern.negated) {
    if (entry.previous !== null) return;
    for (let token = tokens.first; token !== null; token = token.next) {
      while (token.child !== null) deleteToken(token.child);
    }
    return;
  }
  // Tokens that this loop adds to the bucket have met the fact already.
  const { last } = tokens;
  for (let token = tokens.first; token !== null; token = token === last ? null : token.next) {
    extend(token, entry.element);
  }
}

export function removeElement(element: Element): void {
  for (let entry = element.entries; entry !== null; entry = entry.nextOfElement) {
    unlink(entry.bucket.entries, entry);
    dropIfEmpty(entry.bucket);
  }
  while (element.tokens !== null) deleteToken(element.tokens);
  // Negations open last, once nothing can match the departed fact.
  for (let entry = element.entries; entry !== null; entry = entry.nextOfElement) {
    const { memory, entries, tokens } = entry.bucket;
    if (!memory.pattern.negated || entries.first !== null) continue;
    for (let token = tokens.first; token !== null; token = token.next) {
      if (token.child === null) extend(token, null);
    }
  }
}
