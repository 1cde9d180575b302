/** The mixtures of tier, outcome and source that a ledger has. Each is one range of an index, in time order. */
import { KIND_COLUMNS } from "./messages.ts";
import type { Store } from "./store.ts";

/** How a message was routed. */
export type Kind = Record<"tier" | "used_tier" | "outcome" | "source", string>;

/** The ranges of `messages_by_kind`. */
export function messageRanges(store: Store): Generator<Kind> {
  return leaps(store, "messages INDEXED BY messages_by_kind WHERE", KIND_COLUMNS, "decided_at");
}

/** The ranges of `journal_by_type` for receipts or for audit events. */
export function journalRanges(store: Store, kind: "receipt" | "audit"): Generator<Kind & { type: string }> {
  const from = `journal INDEXED BY journal_by_type WHERE kind = '${kind}' AND`;
  return leaps(store, from, `type, ${KIND_COLUMNS}`, "created_at");
}

/** Finds each range by a leap past the end of the one before, where DISTINCT would read the whole index. */
function* leaps<Range extends Kind>(store: Store, from: string, columns: string, time: string): Generator<Range> {
  // No type and no message's tier is empty, so every range follows this one.
  const start = columns.split(",").map(() => "");
  const marks = start.map(() => "?").join(", ");
  const next = `SELECT ${columns} FROM ${from} (${columns}, ${time}) > (${marks}, ${Number.MAX_SAFE_INTEGER})
    ORDER BY ${columns} LIMIT 1`;
  let range = store.get<Range>(next, ...start);
  for (; range; range = store.get<Range>(next, ...Object.values(range))) yield range;
}
