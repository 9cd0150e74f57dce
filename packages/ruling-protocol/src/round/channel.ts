import type { Clock } from "@nomos/core-types";
import type { TrustedAuthors } from "../authors.js";
import type { Issue } from "../issue.js";
import type { Transport } from "../transport.js";

/** One issue, the way to it, and whose comments count there. */
export interface Channel {
  readonly issue: Issue;
  readonly transport: Transport;
  readonly authors: TrustedAuthors;
  /** Defaults to `Date.now`. */
  readonly clock?: Clock;
  /** Waits for a number of milliseconds. Defaults to a timer. */
  readonly sleep?: (milliseconds: number) => Promise<void>;
  /** Hears of what is odd but stops nothing, such as an answer to an item that was not asked. */
  readonly warn?: (message: string) => void;
}

export function now(channel: Channel): number {
  return (channel.clock ?? Date.now)();
}

export function pause(channel: Channel, milliseconds: number): Promise<void> {
  return channel.sleep?.(milliseconds) ?? new Promise((wake) => setTimeout(wake, milliseconds));
}
