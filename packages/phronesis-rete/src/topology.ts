// Adds and removes the nodes of rules. Rules that begin alike share their first joins.
import type { Queue } from "./agenda.js";
import type { AlphaMemory, AlphaNetwork } from "./alpha.js";
import { type BetaNode, deleteToken, newToken, replay, type Slot, type Token } from "./beta.js";
import type { Production } from "./production.js";

function newNode(
  parent: BetaNode | null,
  memory: AlphaMemory | null = null,
  slots: readonly Slot[] = [],
  signature = "",
  production: Production | null = null,
  queue: Queue | null = null,
): BetaNode {
  const node = { parent, children: [], memory, slots, signature, production, queue };
  parent?.children.push(node);
  return node;
}

/** The empty match, from which all others grow. */
export function newRoot(): Token {
  return newToken(newNode(null), null, null);
}

/** Builds a rule's nodes, matches it against the facts present and returns its last node. */
export function attach(
  root: Token,
  alpha: AlphaNetwork,
  production: Production,
  queue: Queue,
): BetaNode {
  let node = root.node;
  let firstNew: BetaNode | undefined;
  for (const { pattern, slots } of production.joins) {
    const memory = alpha.memoryFor(pattern);
    let signature = `${memory.id}`;
    for (const slot of slots) signature += ` ${slot.up}.${slot.position}`;
    const shared =
      memory.users > 0 ? node.children.find((child) => child.signature === signature) : undefined;
    node = shared ?? newNode(node, memory, slots, signature);
    if (shared !== undefined) continue;
    memory.users++;
    firstNew ??= node;
  }
  const end = newNode(node, null, [], "", production, queue);
  firstNew ??= end;
  for (const token of tokensAt(firstNew.parent as BetaNode, root)) replay(token, firstNew);
  return end;
}

/** Removes a rule's last node, and the joins above it that no other rule needs. */
export function detach(root: Token, alpha: AlphaNetwork, end: BetaNode): void {
  let top = end;
  while (top.parent !== root.node && top.parent?.children.length === 1) top = top.parent;
  const kept = top.parent as BetaNode;
  for (const token of tokensAt(kept, root)) {
    for (let child = token.child; child !== null; child = child.nextSibling) {
      if (child.node === top) deleteToken(child);
    }
  }
  kept.children.splice(kept.children.indexOf(top), 1);
  for (let node = end; node !== kept; node = node.parent as BetaNode) {
    if (node.memory !== null && --node.memory.users === 0) alpha.discard(node.memory);
  }
}

function tokensAt(node: BetaNode, root: Token): Token[] {
  if (node.memory === null) return [root];
  const tokens: Token[] = [];
  for (const bucket of node.memory.buckets.values()) {
    for (let token = bucket.tokens.first; token !== null; token = token.next) {
      if (token.node === node) tokens.push(token);
    }
  }
  return tokens;
}
