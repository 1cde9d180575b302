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
import { mergeAll } from "./merge.ts";
import { decisionOf, MESSAGE_COLUMNS, type MessageRow } from "./messages.ts";
import { type Condition, journalPaths, messagePaths, type Path, type Selection, select } from "./selection.ts";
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

/** An imported message's receipts and events are all in the journal. */
const IMPLIES_RECORDS = "m.imported_at IS NULL";
const ESCALATED: Selection["kind"][number] = ["source", "uncertainty_escalation"];

interface Stamped<Item> {
  at: number;
  seq: number;
  records: Item[];
}

export function queryTraces(store: Store, filter: Filter): IteratorObject<DecisionTrace> {
  const traces = fromMessages(store, filter, selectionOf(filter), "m.expired = 0", (decision) => [traceOf(decision)]);
  return inOrder(traces, filter);
}

export function queryReceipts(store: Store, filter: Filter): IteratorObject<Receipt> {
  const { state, tier, ...rest } = filter;
  const selection = selectionOf(rest);
  selection.kind.push(["used_tier", tier]);
  const routedThere: Selection = { ...selection, kind: [...selection.kind, ["outcome", state]] };
  const first = fromMessages(store, filter, routedThere, IMPLIES_RECORDS, (decision) => [firstReceipt(decision)]);
  return inOrder([...first, ...fromJournal<Receipt>(store, filter, selection, "receipt", state)], filter);
}

export function queryAudit(store: Store, filter: Filter): IteratorObject<AuditEvent> {
  const { eventType } = filter;
  const later = fromJournal<AuditEvent>(store, filter, selectionOf(filter), "audit", eventType);
  if (eventType === "false_negative_suspected" || eventType === "filtered_digest_generated") {
    return inOrder(later, filter);
  }

  const selection = selectionOf(filter);
  if (eventType === "uncertainty_escalated") selection.kind.push(ESCALATED);
  if (eventType === "shadow_mode_comparison") {
    selection.others.push({ condition: ["m.shadow_outcome IS NOT NULL"], index: "messages_shadowed" });
  }
  const implied = fromMessages(store, filter, selection, IMPLIES_RECORDS, (decision) =>
    routingEvents(decision).filter((event) => !eventType || event.event_type === eventType),
  );
  return inOrder([...implied, ...later], filter);
}

function selectionOf({ messageId, state, tier, outcome, sender, flag }: Filter): Selection {
  const selection: Selection = { messageId, state, kind: [], others: [] };
  selection.kind.push(["tier", tier], ["outcome", outcome]);
  if (sender !== undefined) {
    selection.others.push({ condition: ["m.sender = ?", normaliseAddress(sender)], index: "messages_by_sender" });
  }
  if (flag === "uncertainty_escalated") {
    selection.kind.push(ESCALATED);
  } else if (flag) {
    const condition: Condition =
      flag === "false_negative_suspect" ? ["m.trigger IS NOT NULL"] : ["m.trigger = ?", flag];
    selection.others.push({ condition, index: "messages_suspect" });
  }
  return selection;
}

function fromMessages<Item>(
  store: Store,
  filter: Filter,
  selection: Selection,
  condition: string,
  recordsOf: (decision: Decision) => Item[],
): IteratorObject<Stamped<Item>>[] {
  return messagePaths(store, selection).map(({ from, conditions }) => {
    const path: Path = { from, conditions: [...conditions, [condition]] };
    return rowsByTime<MessageRow>(store, MESSAGE_COLUMNS, path, ["m.decided_at", "m.seq"], filter).map((row) => ({
      at: row.decidedAt,
      seq: row.seq,
      records: recordsOf(decisionOf(row)),
    }));
  });
}

function fromJournal<Item>(
  store: Store,
  filter: Filter,
  selection: Selection,
  kind: "receipt" | "audit",
  type: string | undefined,
): IteratorObject<Stamped<Item>>[] {
  type Row = { at: number; seq: number; json: string };
  return journalPaths(store, selection, kind, type).map((path) =>
    rowsByTime<Row>(store, "j.created_at AS at, j.seq, j.json", path, ["j.created_at", "j.seq"], filter).map(
      ({ at, seq, json }) => ({ at, seq, records: [JSON.parse(json)] }),
    ),
  );
}

function rowsByTime<Row>(store: Store, columns: string, path: Path, [time, seq]: [string, string], filter: Filter) {
  const conditions = [...path.conditions];
  if (filter.since) conditions.push([`${time} >= ?`, filter.since.getTime()]);
  if (filter.until) conditions.push([`${time} < ?`, filter.until.getTime()]);
  const direction = filter.newestFirst ? "DESC" : "ASC";
  return select<Row>(
    store,
    columns,
    { ...path, conditions },
    `ORDER BY ${time} ${direction}, ${seq} ${direction}`,
    filter.limit,
  );
}

function byTime({ newestFirst }: Filter): (a: Stamped<unknown>, b: Stamped<unknown>) => number {
  return (a, b) => (a.at - b.at || a.seq - b.seq) * (newestFirst ? -1 : 1);
}

function inOrder<Item>(streams: IteratorObject<Stamped<Item>>[], filter: Filter): IteratorObject<Item> {
  return mergeAll(streams, byTime(filter))
    .flatMap(({ records }) => (filter.newestFirst ? records.toReversed() : records))
    .take(filter.limit ?? Number.POSITIVE_INFINITY);
}
