import { buildDigest, digestEvent, type Period } from "@postroom/core/digest";
import type { FilteredDigest } from "@postroom/core/schemas";
import { formatTime } from "@postroom/core/time";
import { appendRecord, recordsAbout } from "./journal.ts";
import type { Store } from "./store.ts";
import { judgedTraces } from "./verdicts.ts";

/**
 * Builds a period's digest and stores nothing. It carries the alerts that follow `alertsAfterSeq`, or by default the
 * last digest of an earlier period.
 */
export function previewDigest(store: Store, period: Period, alertsAfterSeq?: number): FilteredDigest {
  const [start, end] = [period.start.getTime(), period.end.getTime()];
  const lastDigest = store.get<{ seq: number | null }>(
    "SELECT max(seq) AS seq FROM journal WHERE kind = 'digest' AND type < ?",
    formatTime(start),
  );
  const decided = judgedTraces(
    store,
    "m.expired = 0 AND m.decided_at >= ? AND m.decided_at < ? ORDER BY m.decided_at, m.seq",
    start,
    end,
  );
  const lateSuspects = judgedTraces(
    store,
    `m.expired = 0 AND +m.decided_at < ? AND m.message_id IN (
      SELECT message_id FROM journal WHERE kind = 'audit' AND type = 'false_negative_suspected' AND seq > ?
    ) ORDER BY m.seq`,
    start,
    alertsAfterSeq ?? lastDigest?.seq ?? 0,
  );
  return buildDigest(period, decided, lateSuspects, store.now());
}

/** Stores a digest. If the last one with its id says the same, that one is returned instead. */
export function recordDigest(store: Store, digest: FilteredDigest): FilteredDigest {
  const editions = recordsAbout(store, "digest", digest.digest_id);
  const last = editions.at(-1);
  if (last && JSON.stringify({ ...digest, created_at: last.created_at }) === JSON.stringify(last)) return last;

  appendRecord(store, digest);
  appendRecord(store, digestEvent(digest, editions.length + 1));
  return digest;
}
