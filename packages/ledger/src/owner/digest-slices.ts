import { setImmediate } from "node:timers/promises";
import { buildDigest, type JudgedTrace, type Period } from "@postroom/core/digest";
import type { FilteredDigest } from "@postroom/core/schemas";
import { previewDigest } from "../digests.ts";
import { requireMessage } from "../messages.ts";
import type { Store } from "../store.ts";
import { judgedTraces } from "../verdicts.ts";

/** About 5 ms of reading. */
const MESSAGES_PER_SLICE = 500;

/** Gives what `previewDigest` does for a period that is over, and leaves the thread to other work between slices. */
export async function digestInSlices(store: Store, period: Period, alertsAfterSeq: number): Promise<FilteredDigest> {
  // A period of no length holds the late suspects alone.
  const late = previewDigest(store, { start: period.start, end: period.start }, alertsAfterSeq);
  const digest = { ...buildDigest(period, [], [], store.now()), items: late.items, stats: late.stats };
  for (const slice of slicesOf(store, period)) {
    const { items, stats } = buildDigest(period, slice, [], store.now());
    digest.items.push(...items);
    for (const key of Object.keys(stats) as (keyof typeof stats)[]) digest.stats[key] += stats[key];
    await setImmediate();
  }
  return digest;
}

/** Each slice is a query of its own: a cursor that stayed open would keep this connection from writing. */
function* slicesOf(store: Store, { start, end }: Period): Generator<JudgedTrace[]> {
  const read = (condition: string, ...values: number[]) => [
    ...judgedTraces(
      store,
      `m.expired = 0 AND ${condition} ORDER BY m.decided_at, m.seq LIMIT ${MESSAGES_PER_SLICE}`,
      ...values,
    ),
  ];
  let slice = read("m.decided_at >= ? AND m.decided_at < ?", start.getTime(), end.getTime());
  for (let last = slice.at(-1); last; last = slice.at(-1)) {
    yield slice;
    const { decidedAt, seq } = requireMessage(store, last.trace.message_id);
    // A bulk import decides thousands in one second, and one comparison of both columns would read them all again.
    slice = read("m.decided_at = ? AND m.seq > ?", decidedAt, seq);
    if (slice.length === 0) slice = read("m.decided_at > ? AND m.decided_at < ?", decidedAt, end.getTime());
  }
}
