/** The objects and enums of SPEC-0001 and SPEC-0002. Types, validation and the JSON Schema all come from here. */
import * as z from "zod/mini";
import { normaliseAddress } from "./address.ts";
import { formatTime } from "./time.ts";

/** An enum that is read in any letter case. */
function word<const Values extends readonly string[]>(values: Values) {
  const lowerCase = z.transform((value) => (typeof value === "string" ? value.trim().toLowerCase() : value));
  return z.pipe(lowerCase, z.enum(values));
}

/** From most to least trusted. */
export const TRUST_TIERS = ["direct", "priority", "standard", "public", "blocked"] as const;
export const trustTierSchema = word(TRUST_TIERS);
export type TrustTier = z.output<typeof trustTierSchema>;

export const RECEIPT_STATES = [
  "received",
  "routed",
  "surfaced",
  "digested",
  "task_created",
  "replied",
  "delegated",
  "blocked",
  "handled",
  "failed",
] as const;
export const receiptStateSchema = word(RECEIPT_STATES);
export type ReceiptState = z.output<typeof receiptStateSchema>;

export const declaredUrgencySchema = word(["low", "normal", "high", "critical"]);
export type DeclaredUrgency = z.output<typeof declaredUrgencySchema>;

export const auditEventTypeSchema = word([
  "message_routed",
  "receipt_written",
  "false_negative_suspected",
  "uncertainty_escalated",
  "shadow_mode_comparison",
  "filtered_digest_generated",
]);
export type AuditEventType = z.output<typeof auditEventTypeSchema>;

export const tierSourceSchema = word([
  "policy_lookup",
  "ai_classification",
  "uncertainty_escalation",
  "manual_override",
]);
export type TierSource = z.output<typeof tierSourceSchema>;

export const tierActionSchema = word([
  "deliver_now",
  "classify",
  "surface_soon",
  "digest",
  "route_public_agent",
  "write_receipt",
  "audit_only",
]);
export type TierAction = z.output<typeof tierActionSchema>;

export const TRIGGERS = [
  "resend_detected",
  "escalation_path_used",
  "multi_channel_detected",
  "third_party_relay",
] as const;
export const triggerSchema = word(TRIGGERS);
export type Trigger = z.output<typeof triggerSchema>;

export const traceFlagSchema = word(["uncertainty_escalated", "false_negative_suspect", ...TRIGGERS]);
export type TraceFlag = z.output<typeof traceFlagSchema>;

export const VERDICTS = ["correct", "should_have_surfaced", "should_have_blocked"] as const;
export const verdictSchema = word(VERDICTS);
export type Verdict = z.output<typeof verdictSchema>;

const UTC_SECONDS_LENGTH = "2026-05-13T00:00:00Z".length;

function isUtcSeconds(text: string): boolean {
  return text.length === UTC_SECONDS_LENGTH && text[10] === "T" && text[19] === "Z";
}

function toRfc3339(text: string): string {
  if (isUtcSeconds(text)) return text;
  return text
    .trim()
    .toUpperCase()
    .replace(" ", "T")
    .replace(/([+-]\d\d)(\d\d)$/, "$1:$2");
}

function toUtc(text: string): string {
  if (isUtcSeconds(text)) return text;
  const time = Date.parse(text);
  return Number.isNaN(time) ? text : formatTime(time);
}

/** A time with a zone, read into UTC. One without a zone is ambiguous, and refused. */
export const timeSchema = z.string().check(
  z.overwrite(toRfc3339),
  z.iso.datetime({ offset: true, abort: true }),
  z.overwrite(toUtc),
  z.refine((text) => text[4] === "-", { error: "expected a year from 0000 to 9999 in UTC" }),
);

export const MAX_NAME_LENGTH = 2048;

const name = z.string().check(
  z.minLength(1),
  z.maxLength(MAX_NAME_LENGTH),
  // Half of a surrogate pair cannot be stored, and two ids would become one.
  z.refine((text) => text.isWellFormed(), { error: "expected whole Unicode characters" }),
);
const fraction = z.number().check(z.gte(0), z.lte(1));
const hours = z.number().check(z.gt(0), z.lte(24 * 366));

const MAX_DEPTH = 64;

function isShallow(value: unknown, depth = 0): boolean {
  if (typeof value !== "object" || value === null) return true;
  return depth < MAX_DEPTH && Object.values(value).every((inner) => isShallow(inner, depth + 1));
}

/** JSON can be read at any depth, but writing it back would overflow the stack. */
const shallow = z.refine((value) => isShallow(value), { error: `expected at most ${MAX_DEPTH} levels of nesting` });
const openObject = z.record(z.string(), z.unknown()).check(shallow);

export const endpointAddressSchema = z.strictObject({
  scheme: z.string().check(z.toLowerCase(), z.maxLength(MAX_NAME_LENGTH)),
  address: z.string().check(z.overwrite(normaliseAddress), z.maxLength(MAX_NAME_LENGTH)),
});
export type EndpointAddress = z.output<typeof endpointAddressSchema>;

export const contactIdentitySchema = z.strictObject({
  contact_id: name,
  display_name: z.optional(z.string()),
  endpoints: z.array(endpointAddressSchema).check(z.minLength(1)),
  trust_tier: trustTierSchema,
  metadata: z.optional(openObject),
});
export type ContactIdentity = z.output<typeof contactIdentitySchema>;

const scoreFields = {
  ai_score: z.nullish(fraction),
  ai_confidence: z.nullish(fraction),
  threshold_applied: z.nullish(z.number()),
};

export const messageEnvelopeSchema = z.strictObject({
  message_id: name,
  created_at: timeSchema,
  from: endpointAddressSchema,
  to: endpointAddressSchema,
  channel: z.string().check(z.toLowerCase(), z.maxLength(MAX_NAME_LENGTH)),
  subject: z.optional(z.string()),
  body: z.string(),
  attachments: z.optional(z.array(openObject)),
  declared_urgency: z.optional(declaredUrgencySchema),
  metadata: z.optional(z.looseObject(scoreFields).check(shallow)),
});
export type MessageEnvelope = z.output<typeof messageEnvelopeSchema>;

export const monitoringConfigSchema = z.strictObject({
  shadow_mode: z._default(z.boolean(), false),
  uncertainty_threshold: z._default(fraction, 0.6),
  digest_interval_hours: z._default(hours, 12),
  fn_lookback_hours: z._default(hours, 48),
  fn_similarity_threshold: z._default(fraction, 0.7),
});
export type MonitoringConfig = z.output<typeof monitoringConfigSchema>;

/** An object that has a value for some of the tiers. */
export function byTier<Value extends z.core.SomeType>(value: Value) {
  const entry = z.optional(value);
  return z.strictObject({ direct: entry, priority: entry, standard: entry, public: entry, blocked: entry });
}

export const agentPolicySchema = z.strictObject({
  policy_id: z.string(),
  recipient_user_id: z.string(),
  default_tier: trustTierSchema,
  tier_actions: byTier(z.array(tierActionSchema)),
  monitoring: z.optional(monitoringConfigSchema),
});
export type AgentPolicy = z.output<typeof agentPolicySchema>;

export const receiptSchema = z.strictObject({
  receipt_id: z.string(),
  message_id: z.string(),
  created_at: timeSchema,
  state: receiptStateSchema,
  state_detail: z.nullish(z.string()),
  actor: z.string(),
  next_expected_event: z.nullish(z.string()),
  metadata: z.optional(
    z.looseObject({ trust_tier: z.optional(trustTierSchema), decision_trace_id: z.optional(z.string()) }),
  ),
});
export type Receipt = z.output<typeof receiptSchema>;

export const auditEventSchema = z.strictObject({
  audit_id: z.string(),
  created_at: timeSchema,
  event_type: auditEventTypeSchema,
  message_id: z.string(),
  receipt_id: z.optional(z.string()),
  actor: z.string(),
  summary: z.string(),
  trigger: z.optional(triggerSchema),
  trigger_message_id: z.optional(z.string()),
  original_trace_id: z.optional(z.string()),
});
export type AuditEvent = z.output<typeof auditEventSchema>;

export const decisionTraceSchema = z.strictObject({
  trace_id: z.string(),
  message_id: z.string(),
  created_at: timeSchema,
  message_created_at: z.optional(timeSchema),
  sender: z.string(),
  subject: z.optional(z.string()),
  ...scoreFields,
  tier_assigned: trustTierSchema,
  tier_source: tierSourceSchema,
  routing_outcome: receiptStateSchema,
  receipt_id: z.string(),
  shadow_mode: z.boolean(),
  shadow_outcome: z.nullish(z.string()),
  flags: z.array(traceFlagSchema),
});
export type DecisionTrace = z.output<typeof decisionTraceSchema>;

export const filteredDigestItemSchema = z.strictObject({
  message_id: z.string(),
  sender: z.string(),
  subject: z.string(),
  tier_assigned: trustTierSchema,
  ai_score: z.nullish(z.number()),
  ai_confidence: z.nullish(z.number()),
  flags: z.array(z.string()),
  human_verdict: z.nullable(z.enum(VERDICTS)),
});
export type FilteredDigestItem = z.output<typeof filteredDigestItemSchema>;

export const filteredDigestSchema = z.strictObject({
  digest_id: z.string(),
  created_at: timeSchema,
  period_start: timeSchema,
  period_end: timeSchema,
  items: z.array(filteredDigestItemSchema),
  stats: z.strictObject({
    total_filtered: z.int(),
    total_passed: z.int(),
    uncertainty_escalations: z.int(),
    false_negative_suspects: z.int(),
  }),
});
export type FilteredDigest = z.output<typeof filteredDigestSchema>;
