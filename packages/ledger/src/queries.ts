import { normaliseAddress } from "@postroom/core/address";
import { type Decision, firstReceipt, routingEvents, traceOf } from "@postroom/core/records";
import type {
  AuditEvent,
  AuditEventType,
  DecisionTrace,
  Receipt,
  ReceiptState,
  TraceFlag,
  TrustTier,
} from "@postroom/core/schemas";
import { merge } from "./merge.ts";
import { decisionOf, MESSAGE_COLUMNS, type MessageRow } from "./messages.ts";
import type { Store } from "./store.ts";

/** Every field narrows the result. */
export interface Filter {
  messageId?: string;
  /** A receipt's own state. For traces and events, a state that the message has had. */
  state?: ReceiptState;
  /** A receipt's `trust_tier`. For traces and events, `tier_assigned`. */
  tier?: TrustTier;
  sender?: string;
  /** The message's `routing_outcome`. */
  outcome?: ReceiptState;
  flag?: TraceFlag;
  /** For audit events only. */
  eventType?: AuditEventType;
  /** The record's `created_at` is this time or later. */
  since?: Date;
  /** The record's `created_at` is before this time. */
  until?: Date;
  newestFirst?: boolean;
  limit?: number;
}

/** A condition on `messages m` or `journal j`, and the values of its parameters. */
type Condition = [sql: string, ...values: (string | number)[]];

interface Stamped<Item> {
  at: number;
  seq: number;
  records: Item[];
}

export function queryTraces(store: Store, filter: Filter): IteratorObject<DecisionTrace> {
  const conditions: Condition[] = [["m.expired = 0"], ...aboutMessage(filter)];
  const traces = fromMessages(store, filter, conditions, (decision) => [traceOf(decision)]);
  return flatten(traces, filter);
}

export function queryReceipts(store: Store, filter: Filter): IteratorObject<Receipt> {
  const { state, tier, ...rest } = filter;
  const shared = aboutMessage(rest);
  const first: Condition[] = [["m.imported_at IS NULL"], ...shared, ...equal("m.outcome", state)];
  const later: Condition[] = [
    ["j.kind = 'receipt'"],
    ...shared,
    ...equal("j.type", state),
    ...equal("m.used_tier", tier),
  ];

  const firstWhere = (...more: Condition[]) =>
    fromMessages(store, filter, [...first, ...more], (decision) => [firstReceipt(decision)]);
  // The tier used differs from the tier assigned only in shadow mode, and each case has an index of its own.
  const firsts = tier
    ? merge(
        firstWhere(["m.tier = ? AND m.shadow_outcome IS NULL", tier]),
        firstWhere(["m.used_tier = ? AND m.shadow_outcome IS NOT NULL", tier]),
        byTime(filter),
      )
    : firstWhere();
  return flatten(merge(firsts, fromJournal<Receipt>(store, filter, later), byTime(filter)), filter);
}

/** Which messages have an event of each type among their routing events. */
const IMPLIES_EVENT: Record<AuditEventType, string> = {
  message_routed: "TRUE",
  receipt_written: "TRUE",
  uncertainty_escalated: "m.source = 'uncertainty_escalation'",
  shadow_mode_comparison: "m.shadow_outcome IS NOT NULL",
  false_negative_suspected: "FALSE",
  filtered_digest_generated: "FALSE",
};

export function queryAudit(store: Store, filter: Filter): IteratorObject<AuditEvent> {
  const { eventType } = filter;
  const shared = aboutMessage(filter);
  const implied = fromMessages(
    store,
    filter,
    [["m.imported_at IS NULL"], [eventType ? IMPLIES_EVENT[eventType] : "TRUE"], ...shared],
    (decision) => routingEvents(decision).filter((event) => !eventType || event.event_type === eventType),
  );
  const later = fromJournal<AuditEvent>(store, filter, [
    ["j.kind = 'audit'"],
    ...shared,
    ...equal("j.type", eventType),
  ]);
  return flatten(merge(implied, later, byTime(filter)), filter);
}

function aboutMessage(filter: Filter): Condition[] {
  const conditions = [
    ...equal("m.sender", filter.sender && normaliseAddress(filter.sender)),
    ...equal("m.tier", filter.tier),
    ...equal("m.outcome", filter.outcome),
  ];
  if (filter.flag) conditions.push(hasFlag(filter.flag));
  if (filter.state) {
    const hadLater = "m.message_id IN (SELECT message_id FROM journal WHERE kind = 'receipt' AND type = ?)";
    conditions.push([`(m.outcome = ? OR ${hadLater})`, filter.state, filter.state]);
  }
  return conditions;
}

function hasFlag(flag: TraceFlag): Condition {
  if (flag === "uncertainty_escalated") return [IMPLIES_EVENT.uncertainty_escalated];
  if (flag === "false_negative_suspect") return ["m.trigger IS NOT NULL"];
  return ["m.trigger = ?", flag];
}

function equal(column: string, value: string | undefined): Condition[] {
  return value === undefined ? [] : [[`${column} = ?`, value]];
}

function* fromMessages<Item>(
  store: Store,
  filter: Filter,
  conditions: Condition[],
  recordsOf: (decision: Decision) => Item[],
): Generator<Stamped<Item>> {
  const select = `SELECT ${MESSAGE_COLUMNS} FROM messages m ${indexFor(filter)}`;
  for (const row of rows<MessageRow>(store, select, "m", "decided_at", filter, conditions)) {
    yield { at: row.decidedAt, seq: row.seq, records: recordsOf(decisionOf(row)) };
  }
}

function* fromJournal<Item>(store: Store, filter: Filter, conditions: Condition[]): Generator<Stamped<Item>> {
  // CROSS JOIN fixes the order. Reading the journal in time order finds a common kind of message soon, but not a rare one.
  const tables = namesFewMessages(store, filter, conditions)
    ? `messages m ${indexFor(filter)} CROSS JOIN journal j INDEXED BY journal_by_message`
    : `journal j ${filter.messageId === undefined ? "" : "INDEXED BY journal_by_message"} LEFT JOIN messages m`;
  const select = `SELECT j.created_at AS at, j.seq, j.json FROM ${tables} ON m.message_id = j.message_id`;
  type Row = { at: number; seq: number; json: string };
  for (const { at, seq, json } of rows<Row>(store, select, "j", "created_at", filter, conditions)) {
    yield { at, seq, records: [JSON.parse(json)] };
  }
}

const FEW_MESSAGES = 2000;

function namesFewMessages(store: Store, filter: Filter, conditions: Condition[]): boolean {
  const narrowing = conditions.filter(([sql]) => !sql.startsWith("j.") && !sql.startsWith("m.used_tier"));
  if (filter.messageId !== undefined || narrowing.length === 0) return false;
  const where = narrowing.map(([sql]) => sql).join(" AND ");
  const query = `SELECT 1 FROM messages m ${indexFor(filter)} WHERE ${where} LIMIT 1 OFFSET ${FEW_MESSAGES}`;
  return store.get(query, ...narrowing.flatMap(([, ...values]) => values)) === undefined;
}

/** Without statistics, SQLite prefers an index that saves a sort to one that narrows the search far more. */
function indexFor({ messageId, sender, flag }: Filter): string {
  if (messageId !== undefined) return "";
  if (sender !== undefined) return "INDEXED BY messages_by_sender";
  if (flag) return `INDEXED BY ${flag === "uncertainty_escalated" ? "messages_escalated" : "messages_suspect"}`;
  return "";
}

function rows<Row>(store: Store, select: string, table: string, time: string, filter: Filter, given: Condition[]) {
  const conditions = [...given, ...equal(`${table}.message_id`, filter.messageId)];
  if (filter.since) conditions.push([`${table}.${time} >= ?`, filter.since.getTime()]);
  if (filter.until) conditions.push([`${table}.${time} < ?`, filter.until.getTime()]);
  const direction = filter.newestFirst ? "DESC" : "ASC";
  return store.iterate<Row>(
    `${select} WHERE ${conditions.map(([sql]) => sql).join(" AND ")}
      ORDER BY ${table}.${time} ${direction}, ${table}.seq ${direction} LIMIT ?`,
    ...conditions.flatMap(([, ...values]) => values),
    filter.limit ?? -1,
  );
}

function byTime({ newestFirst }: Filter): (a: Stamped<unknown>, b: Stamped<unknown>) => number {
  return (a, b) => (a.at - b.at || a.seq - b.seq) * (newestFirst ? -1 : 1);
}

function flatten<Item>(groups: Generator<Stamped<Item>>, filter: Filter): IteratorObject<Item> {
  return groups
    .flatMap(({ records }) => (filter.newestFirst ? records.toReversed() : records))
    .take(filter.limit ?? Number.POSITIVE_INFINITY);
}
