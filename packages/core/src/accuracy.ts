import type { JudgedTrace } from "./digest.ts";
import type { TierSource, TrustTier, Verdict } from "./schemas.ts";
import { isFiltered } from "./tier-actions.ts";

/** How a set of decisions was judged. */
export interface Tally extends Record<Verdict, number> {
  judged: number;
  /** The share judged correct, or null if none was judged. */
  accuracy: number | null;
}

export interface Accuracy extends Tally {
  /** Of the judged messages that were filtered, the share that should have surfaced. */
  false_negative_rate: number | null;
  /** Of the judged suspects, the share that should have surfaced. */
  alert_precision: number | null;
  by_tier: Partial<Record<TrustTier, Tally>>;
  by_source: Partial<Record<TierSource, Tally>>;
  /** The model's decisions that shadow mode overruled. */
  shadow: Tally;
}

/** Works out the figures. A verdict judges the tier that was assigned, which in shadow mode is the model's. */
export function measureAccuracy(traces: Iterable<JudgedTrace>): Accuracy {
  const [all, filtered, suspects, shadow] = [emptyTally(), emptyTally(), emptyTally(), emptyTally()];
  const byTier: Accuracy["by_tier"] = {};
  const bySource: Accuracy["by_source"] = {};

  for (const { trace, verdict } of traces) {
    if (!verdict) continue;
    count(all, verdict);
    byTier[trace.tier_assigned] = count(byTier[trace.tier_assigned] ?? emptyTally(), verdict);
    bySource[trace.tier_source] = count(bySource[trace.tier_source] ?? emptyTally(), verdict);
    if (isFiltered(trace.routing_outcome)) count(filtered, verdict);
    if (trace.flags.includes("false_negative_suspect")) count(suspects, verdict);
    if (trace.shadow_outcome) count(shadow, verdict);
  }

  return {
    ...all,
    false_negative_rate: share(filtered, "should_have_surfaced"),
    alert_precision: share(suspects, "should_have_surfaced"),
    by_tier: byTier,
    by_source: bySource,
    shadow,
  };
}

function emptyTally(): Tally {
  return { judged: 0, correct: 0, should_have_surfaced: 0, should_have_blocked: 0, accuracy: null };
}

function count(tally: Tally, verdict: Verdict): Tally {
  tally.judged++;
  tally[verdict]++;
  tally.accuracy = share(tally, "correct");
  return tally;
}

function share(tally: Tally, verdict: Verdict): number | null {
  return tally.judged === 0 ? null : tally[verdict] / tally.judged;
}
