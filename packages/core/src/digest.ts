import type { Policy } from "./policy.ts";
import { MONITORING_SYSTEM } from "./records.ts";
import type { AuditEvent, DecisionTrace, FilteredDigest, FilteredDigestItem, Verdict } from "./schemas.ts";
import { isFiltered } from "./tier-actions.ts";
import { formatTime, HOUR, SECOND, wholeSecond } from "./time.ts";
import { InputError } from "./validation.ts";

/** From `start` up to, but without, `end`. */
export interface Period {
  start: Date;
  end: Date;
}

export interface JudgedTrace {
  trace: DecisionTrace;
  verdict: Verdict | null;
}

/** Completes a period. By default it is one digest interval long, and takes in the current second. */
export function digestPeriod(given: Partial<Period>, policy: Policy, now: Date): Period {
  const end = given.end ?? new Date(wholeSecond(now) + SECOND);
  const start = given.start ?? new Date(end.getTime() - policy.monitoring.digest_interval_hours * HOUR);
  if (start >= end) {
    const [from, to] = [formatTime(start.getTime()), formatTime(end.getTime())];
    throw new InputError(`the period must start before it ends, but runs from ${from} to ${to}`);
  }
  return { start, end };
}

/**
 * Sums up the traces that were decided in a period. `lateSuspects` were decided before it, and have had an alert since
 * the last digest: they are listed first and count as suspects, but not as this period's traffic.
 */
export function buildDigest(
  period: Period,
  decided: Iterable<JudgedTrace>,
  lateSuspects: Iterable<JudgedTrace>,
  now: Date,
): FilteredDigest {
  const items = Array.from(lateSuspects, itemOf);
  const stats = {
    total_filtered: 0,
    total_passed: 0,
    uncertainty_escalations: 0,
    false_negative_suspects: items.length,
  };

  for (const judged of decided) {
    const { routing_outcome, flags } = judged.trace;
    if (isFiltered(routing_outcome)) {
      items.push(itemOf(judged));
      stats.total_filtered++;
    } else {
      stats.total_passed++;
    }
    if (flags.includes("uncertainty_escalated")) stats.uncertainty_escalations++;
    if (flags.includes("false_negative_suspect")) stats.false_negative_suspects++;
  }

  const start = formatTime(period.start.getTime());
  return {
    digest_id: `fdigest_${start.slice(0, "2026-06-11T12:00".length).replace(/[-:]/g, "").replace("T", "_")}`,
    created_at: formatTime(wholeSecond(now)),
    period_start: start,
    period_end: formatTime(period.end.getTime()),
    items,
    stats,
  };
}

function itemOf({ trace, verdict }: JudgedTrace): FilteredDigestItem {
  return {
    message_id: trace.message_id,
    sender: trace.sender,
    subject: trace.subject ?? "",
    tier_assigned: trace.tier_assigned,
    ai_score: trace.ai_score ?? null,
    ai_confidence: trace.ai_confidence ?? null,
    flags: trace.flags,
    human_verdict: verdict,
  };
}

/** An audit event must name a message, so this one names the digest. `edition` counts the digests with that id. */
export function digestEvent(digest: FilteredDigest, edition: number): AuditEvent {
  return {
    audit_id: `audit-digest-${edition}_${digest.digest_id}`,
    created_at: digest.created_at,
    event_type: "filtered_digest_generated",
    message_id: digest.digest_id,
    actor: MONITORING_SYSTEM,
    summary: `Listed ${digest.items.length} filtered message(s) for ${digest.period_start} to ${digest.period_end}.`,
  };
}
