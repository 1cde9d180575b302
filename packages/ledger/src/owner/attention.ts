import type { Store } from "../store.ts";
import { type Page, type Paging, pageOf } from "./summaries.ts";

/** Counting stops here. No one works through more, and counting a million would hold up the agent. */
export const MOST_COUNTED = 1000;

/** An alert is settled by a verdict that the message was rightly kept from the owner. */
const OPEN = `SELECT o.message_seq AS seq FROM open_items o LEFT JOIN verdicts v ON v.message_seq = o.message_seq
  WHERE (o.detail IS NOT 'false_negative_suspected' OR v.verdict IS NULL OR v.verdict = 'should_have_surfaced')`;

/** The messages that were surfaced or failed, and that neither the agent nor the owner has dealt with. Newest first. */
export function openItems(store: Store, paging: Paging): Page {
  return pageOf(store, `${OPEN} AND o.message_seq < ?1 ORDER BY o.message_seq DESC LIMIT ?2`, paging);
}

export function countWaiting(store: Store): { attention: number; approvals: number } {
  const count = (query: string) =>
    store.get<{ count: number }>(`SELECT count(*) AS count FROM (${query} LIMIT ${MOST_COUNTED})`)?.count ?? 0;
  return { attention: count(OPEN), approvals: count("SELECT 1 FROM held_replies WHERE decision IS NULL") };
}
