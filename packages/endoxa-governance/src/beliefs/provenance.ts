/** Where a belief came from. Absent means unknown, and is never inferred. */
export const SOURCE_KINDS = ["user", "tool", "corpus", "derivation"] as const;

/** The stored keys that describe a belief's birth, and survive later writes. */
export const PROVENANCE_KEYS = ["source", "session_id", "origin_event_id"] as const;

/** How a belief was recalled, which says nothing of where it came from. */
export const RETRIEVAL_KINDS = ["read_through", "spreading_activation", "conflict_check"] as const;

/** One of {@link SOURCE_KINDS}. */
export type SourceKind = (typeof SOURCE_KINDS)[number];
