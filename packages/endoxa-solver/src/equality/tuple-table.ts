// biome-ignore-all lint/style/noNonNullAssertion: dense arrays, indexed by ids that they issued.

export function mix(hash: number, part: number): number {
  const mixed = Math.imul(hash ^ (hash >>> 13), 0x2c1b3c6d) + Math.imul(part, 0x297a2d39);
  return (mixed ^ (mixed >>> 16)) & 0x3fffffff;
}

export function hashOf(head: number, parts: readonly number[]): number {
  let hash = head;
  for (let i = 0; i < parts.length; i++) hash = mix(hash, parts[i]!);
  return hash;
}

/** Numbered entries, found by hash, of which the newest can be taken back. */
export class HashChains {
  readonly hashes: number[] = [];
  /** The entry before each one in its bucket; -1 for the oldest. */
  readonly previous: number[] = [];
  private buckets = new Int32Array(64);

  /** The newest entry that may have this hash; -1 if there is none. */
  first(hash: number): number {
    return this.buckets[hash & (this.buckets.length - 1)]! - 1;
  }

  push(hash: number): number {
    const entry = this.hashes.push(hash) - 1;
    if (entry * 2 > this.buckets.length) {
      this.buckets = new Int32Array(this.buckets.length * 4);
      for (let each = 0; each < entry; each++) this.link(each);
    }
    this.link(entry);
    return entry;
  }

  pop(): void {
    this.buckets[this.hashes.pop()! & (this.buckets.length - 1)] = this.previous.pop()! + 1;
  }

  private link(entry: number): void {
    const bucket = this.hashes[entry]! & (this.buckets.length - 1);
    this.previous[entry] = this.buckets[bucket]! - 1;
    this.buckets[bucket] = entry + 1;
  }
}

/** A growing set of tuples, each a head and some parts, numbered from 0. */
export class TupleTable {
  readonly heads: number[] = [];
  /** Tuple t's parts are at `starts[t]` up to `starts[t + 1]`. */
  readonly starts: number[] = [0];
  readonly parts: number[] = [];
  private readonly chains = new HashChains();

  /** The number of this tuple, or -1. */
  find(head: number, parts: readonly number[], hash = hashOf(head, parts)): number {
    const { chains } = this;
    for (let tuple = chains.first(hash); tuple >= 0; tuple = chains.previous[tuple]!) {
      if (chains.hashes[tuple] !== hash || this.heads[tuple] !== head) continue;
      const start = this.starts[tuple]!;
      let i = 0;
      while (i < parts.length && this.parts[start + i] === parts[i]) i++;
      if (i === parts.length) return tuple;
    }
    return -1;
  }

  add(head: number, parts: readonly number[]): number {
    this.heads.push(head);
    for (let i = 0; i < parts.length; i++) this.parts.push(parts[i]!);
    this.starts.push(this.parts.length);
    return this.chains.push(hashOf(head, parts));
  }
}
