/** How the ledger's values are said to the owner. */
import type { ReceiptState, Trigger, TrustTier, Verdict } from "@postroom/core/schemas";

export const TIERS: Record<TrustTier, string> = {
  direct: "Direct",
  priority: "Priority",
  public: "Public",
  standard: "Standard",
  blocked: "Blocked",
};

export const STATES: Record<ReceiptState, string> = {
  received: "Received",
  routed: "With the agent",
  surfaced: "Surfaced",
  digested: "Digested",
  task_created: "Made a task",
  replied: "Replied",
  delegated: "Delegated",
  blocked: "Blocked",
  handled: "Handled",
  failed: "Failed",
};

export const VERDICTS: Record<Verdict, string> = {
  correct: "Correct",
  should_have_surfaced: "Should have surfaced",
  should_have_blocked: "Should have blocked",
};

export const TRIGGERS: Record<Trigger, string> = {
  resend_detected: "Sent it again",
  escalation_path_used: "Later reached a higher tier",
  multi_channel_detected: "Tried another channel",
  third_party_relay: "Named by a direct contact",
};

const DETAILS = new Map<string | null, string>([
  ["unproven_sender_claims_contact", "Claims to be a contact"],
  ["false_negative_suspected", "Perhaps filtered by mistake"],
  ["thread_limit", "The thread may be a loop"],
  ["reply_awaits_approval", "Reply held for approval"],
  ["reply_approved", "Reply approved"],
  ["reply_rejected", "Reply rejected"],
  ["reply_refused", "The server refused the reply"],
  ["reply_uncertain", "The reply may not have gone"],
  ["manual_override", "Answer requested"],
  ["request_not_carried_out", "Request not carried out"],
  ["declined", "Declined to reply"],
  ["duplicate", "Duplicate"],
  ["unreadable", "Could not be read"],
  ["kept_failing", "Kept failing"],
  ["turn_limit", "The turn ran past its limit"],
]);

/** A state in a few words, by its detail where that says more. */
export function sayState(state: ReceiptState, detail: string | null | undefined): string {
  return DETAILS.get(detail ?? null) ?? STATES[state];
}

const LOCALE = "en";
const compact = new Intl.NumberFormat(LOCALE, { notation: "compact", maximumFractionDigits: 1 });

export function sayNumber(value: number): string {
  return value < 10_000 ? value.toLocaleString(LOCALE) : compact.format(value);
}

export function sayShare(share: number | null): string {
  return share === null ? "–" : `${Math.round(share * 100)}%`;
}

export function sayCount(count: number, noun: string): string {
  return `${sayNumber(count)} ${noun}${count === 1 ? "" : "s"}`;
}

export function sayTime(time: string): string {
  return new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}

export function sayAge(time: string): string {
  const minutes = Math.floor((Date.now() - Date.parse(time)) / 60_000);
  if (minutes < 1) return "just now";
  if (minutes < 60) return `${minutes} min ago`;
  if (minutes < 24 * 60) return `${Math.floor(minutes / 60)} h ago`;
  const year = minutes > 300 * 24 * 60 ? "numeric" : undefined;
  return new Date(time).toLocaleDateString(undefined, { year, month: "short", day: "numeric" });
}
