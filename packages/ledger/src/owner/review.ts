import { HOUR } from "@postroom/core/time";
import type { Store } from "../store.ts";
import { type Page, type Paging, pageOf, type Summary, summaryOf } from "./summaries.ts";

/** A suspect stays in the list for a while after its verdict, so that a slip of the finger can be put right. */
const JUDGED_STAYS_MS = HOUR;

export interface Review extends Page {
  /** On the first page only, and not repeated in `messages`. */
  suspects: Summary[];
}

const SUSPECTS = `SELECT m.seq FROM messages m INDEXED BY messages_suspect
  LEFT JOIN verdicts v ON v.message_seq = m.seq
  WHERE m.trigger IS NOT NULL AND NOT m.expired AND (v.judged_at IS NULL OR v.judged_at > ?)
  ORDER BY m.decided_at DESC, m.seq DESC LIMIT ?`;

const withOutcome = (outcome: string) => `SELECT decided_at, seq FROM messages INDEXED BY messages_by_outcome
  WHERE outcome = '${outcome}' AND (decided_at, seq) < (?3, ?1) AND decided_at >= ?4
    AND seq NOT IN (SELECT value FROM json_each(?5))`;

const FILTERED = `${withOutcome("digested")} UNION ALL ${withOutcome("blocked")} ORDER BY 1 DESC, 2 DESC LIMIT ?2`;

/** The suspects that wait for a verdict, then the messages that were filtered since a time, newest first. */
export function reviewFiltered(store: Store, since: Date, paging: Paging): Review {
  const judgedAfter = store.now().getTime() - JUDGED_STAYS_MS;
  const suspects = store.all<{ seq: number }>(SUSPECTS, judgedAfter, paging.limit).map(({ seq }) => seq);
  const cursorRow = store.get<{ at: number }>(
    "SELECT decided_at AS at FROM messages WHERE seq = ?",
    paging.cursor ?? 0,
  );
  const before = cursorRow?.at ?? Number.MAX_SAFE_INTEGER;
  return {
    suspects: cursorRow ? [] : suspects.map((seq) => summaryOf(store, seq)),
    ...pageOf(store, FILTERED, paging, before, since.getTime(), JSON.stringify(suspects)),
  };
}
