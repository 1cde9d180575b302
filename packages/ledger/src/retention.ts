import { DAY } from "@postroom/core/time";
import { fingerprintOf } from "./content.ts";
import { readEnvelope } from "./messages.ts";
import { markTracesStale } from "./mirror-marks.ts";
import type { Store } from "./store.ts";

const TRACE_DAYS = 90;
const SUSPECT_DAYS = 366;
const MESSAGES_PER_COMMIT = 5000;

/**
 * Removes old traces, and the text and facts of their messages. Receipts, audit events, digests and verdicts stay.
 * An imported message counts from the day of its import, so that opening an old folder never empties it.
 */
export function expireTraces(store: Store): number {
  const now = store.now().getTime();
  const due = store.all<{ seq: number }>(
    `SELECT seq FROM messages WHERE decided_at < ?1 AND expired = 0
      AND max(decided_at, coalesce(imported_at, 0)) < iif(trigger IS NULL, ?1, ?2)`,
    now - TRACE_DAYS * DAY,
    now - SUSPECT_DAYS * DAY,
  );
  for (let start = 0; start < due.length; start += MESSAGES_PER_COMMIT) {
    store.locked(() => {
      for (const { seq } of due.slice(start, start + MESSAGES_PER_COMMIT)) expire(store, seq);
    });
  }
  return due.length;
}

function expire(store: Store, seq: number): void {
  const envelope = readEnvelope(store, seq);
  store
    .sql(
      "UPDATE messages SET expired = 1, subject = '', other_fields = NULL, body = NULL, fingerprint = ? WHERE seq = ? AND expired = 0",
    )
    .run(envelope ? fingerprintOf(envelope) : null, seq);
  store.sql("DELETE FROM facts WHERE message_seq = ?").run(seq);
  markTracesStale(store, seq);
}
