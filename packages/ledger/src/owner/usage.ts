import type { Store } from "../store.ts";
import { COUNT_SPAN_MS } from "./tables.ts";

export type Purpose = "reply" | "classifier" | "schedule";

export interface Usage {
  calls: number;
  tokens: number;
}

/** Counts model calls other than replies, which count themselves when their turn is recorded. */
export function recordUsage(store: Store, usage: Usage & { purpose: Exclude<Purpose, "reply"> }): void {
  const now = store.now().getTime();
  const add = store.sql(`INSERT INTO usage_counts VALUES (?, ?, ?, ?)
    ON CONFLICT DO UPDATE SET calls = calls + excluded.calls, tokens = tokens + excluded.tokens`);
  store.write(() => add.run(now - (now % COUNT_SPAN_MS), usage.purpose, usage.calls, usage.tokens));
}

/** Counted from the first quarter of an hour that starts at `since` or later. */
export function usageSince(store: Store, purpose: Purpose, since: Date): Usage {
  const query = "SELECT total(calls) AS calls, total(tokens) AS tokens FROM usage_counts WHERE at >= ? AND purpose = ?";
  return { calls: 0, tokens: 0, ...store.get<Usage>(query, since.getTime(), purpose) };
}
