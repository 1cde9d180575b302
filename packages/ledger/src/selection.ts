/**
 * Plans how to reach the messages that a query is about. Without statistics, SQLite prefers an index that saves a sort
 * to one that narrows the search far more, so the index is chosen here.
 */
import type { ReceiptState } from "@postroom/core/schemas";
import { journalRanges, type Kind, messageRanges } from "./ranges.ts";
import type { Store } from "./store.ts";

/** A condition on `messages m` or `journal j`, and the values of its parameters. */
export type Condition = [sql: string, ...values: (string | number)[]];

export interface Selection {
  messageId?: string;
  /** A column that is named twice must have both values. */
  kind: [column: keyof Kind, value: string | undefined][];
  /** A state that the message has had. */
  state?: ReceiptState;
  /** Other conditions, each with the index that serves it. The first index is used. */
  others: { condition: Condition; index: string }[];
}

/** What follows FROM, and the conditions that go with it. */
export interface Path {
  from: string;
  conditions: Condition[];
}

/** Reading in time order finds a common kind of message soon, but not a rare one. Up to this many are fetched and sorted. */
const FEW_MESSAGES = 2000;
const LONGEST_LIST = 20_000;
const JOURNAL_RANGE = "journal j INDEXED BY journal_by_type";

/** The paths that together give each selected message once. */
export function messagePaths(store: Store, selection: Selection): Path[] {
  const few = fewMessages(store, selection);
  const state = hasHadState(store, "m", selection);
  const paths = few ? [pathAmong(few, selection)] : indexPaths(store, selection);
  return paths.map(({ from, conditions }) => ({ from, conditions: [...conditions, ...state] }));
}

/** The paths to the journal's entries about the selected messages. `type` is a receipt's state or an event's type. */
export function journalPaths(store: Store, selection: Selection, kind: "receipt" | "audit", type?: string): Path[] {
  const byMessage = "journal j INDEXED BY journal_by_message";
  const conditions = [...equal("j.kind", kind), ...hasHadState(store, "j", selection)];
  const narrowing = [...equal("j.type", type), ...ofKind("j", selection)];
  const withOthers = [...conditions, ...narrowing, ...othersOf(selection)];
  if (selection.messageId !== undefined) {
    // A digest's event has no message.
    const from = `${byMessage} LEFT JOIN messages m ON m.seq = j.message_seq`;
    return [{ from, conditions: [["j.message_id = ?", selection.messageId], ...withOthers] }];
  }

  const few = fewMessages(store, selection);
  if (few) {
    // CROSS JOIN fixes the order of the tables.
    const from = `messages m NOT INDEXED CROSS JOIN ${byMessage} ON m.message_id = j.message_id`;
    return [{ from, conditions: [among("m.seq", few), ...withOthers] }];
  }

  conditions.unshift(...selection.others.map((other) => aboutMessageThat(store, other)));
  if (narrowing.length === 0 && !selection.state) return [{ from: "journal j INDEXED BY journal_by_time", conditions }];
  return journalRanges(store, kind)
    .filter((range) => type === undefined || range.type === type)
    .filter(mayMatch(store, selection))
    .map((range) => ({ from: JOURNAL_RANGE, conditions: [...within("j", range), ...conditions] }))
    .toArray();
}

/** Listing the messages from an index saves reading a row for each entry, unless most entries would match anyway. */
function aboutMessageThat(store: Store, { condition, index }: Selection["others"][number]): Condition {
  const [sql, ...values] = condition;
  const list = `SELECT seq FROM messages m INDEXED BY ${index} WHERE ${sql}`;
  const isLong = store.get(`${list} LIMIT 1 OFFSET ${LONGEST_LIST}`, ...values) !== undefined;
  const lookUp = `EXISTS (SELECT 1 FROM messages m WHERE m.seq = j.message_seq AND ${sql})`;
  return [isLong ? lookUp : `j.message_seq IN (${list})`, ...values];
}

export function select<Row>(
  store: Store,
  columns: string,
  { from, conditions }: Path,
  order: string,
  limit = -1,
): Generator<Row> {
  const where = conditions.map(([sql]) => sql).join(" AND ") || "TRUE";
  const values = conditions.flatMap(([, ...values]) => values);
  return store.iterate<Row>(`SELECT ${columns} FROM ${from} WHERE ${where} ${order} LIMIT ?`, ...values, limit);
}

function equal(column: string, value: string | undefined): Condition[] {
  return value === undefined ? [] : [[`${column} = ?`, value]];
}

function among(column: string, values: number[]): Condition {
  return [`${column} IN (SELECT value FROM json_each(?))`, JSON.stringify(values)];
}

function ofKind(table: "m" | "j", { kind }: Pick<Selection, "kind">): Condition[] {
  return kind.flatMap(([column, value]) => equal(`${table}.${column}`, value));
}

function othersOf({ others }: Selection): Condition[] {
  return others.map(({ condition }) => condition);
}

function pathAmong(seqs: number[], selection: Selection): Path {
  const conditions = [among("m.seq", seqs), ...ofKind("m", selection), ...othersOf(selection)];
  return { from: "messages m NOT INDEXED", conditions };
}

/** Paths that do not check the state. Each is in time order by itself, but for a sender's. */
function indexPaths(store: Store, selection: Selection): Path[] {
  const conditions = [...ofKind("m", selection), ...othersOf(selection)];
  const [narrowest] = selection.others;
  if (narrowest) return [{ from: `messages m INDEXED BY ${narrowest.index}`, conditions }];
  if (conditions.length === 0 && !selection.state) return [{ from: "messages m", conditions }];
  return messageRanges(store)
    .filter(mayMatch(store, selection))
    .map((range) => ({ from: "messages m INDEXED BY messages_by_kind", conditions: within("m", range) }))
    .toArray();
}

function within(table: "m" | "j", range: Kind): Condition[] {
  return Object.entries(range).flatMap(([column, value]) => equal(`${table}.${column}`, value));
}

function isOfKind(range: Kind, { kind }: Selection): boolean {
  return kind.every(([column, value]) => value === undefined || range[column] === value);
}

/** The ranges of receipts that gave selected messages the state after routing had given them another. */
function laterRanges(store: Store, selection: Selection): Kind[] {
  if (!selection.state) return [];
  return journalRanges(store, "receipt")
    .filter((range) => range.type === selection.state && range.outcome !== range.type && isOfKind(range, selection))
    .toArray();
}

/** Whether any message of a kind could be selected. */
function mayMatch(store: Store, selection: Selection): (kind: Kind) => boolean {
  const { state } = selection;
  const nameOf = ({ tier, used_tier, outcome, source }: Kind) => [tier, used_tier, outcome, source].join();
  const later = new Set(laterRanges(store, selection).map(nameOf));
  return (kind) => isOfKind(kind, selection) && (!state || kind.outcome === state || later.has(nameOf(kind)));
}

/** A short list that holds every selected message and perhaps others, if there is one. */
function fewMessages(store: Store, selection: Selection): number[] | undefined {
  const { messageId, state, kind } = selection;
  if (messageId !== undefined)
    return fewOf(store, "m.seq", [{ from: "messages m", conditions: equal("m.message_id", messageId) }]);

  const narrowed = ofKind("m", selection).length + selection.others.length > 0;
  const few = narrowed ? fewOf(store, "m.seq", indexPaths(store, selection)) : undefined;
  if (few || !state) return few;
  const later = fewReachingLater(store, selection);
  const routedThere = indexPaths(store, { ...selection, kind: [...kind, ["outcome", state]] });
  const first = later && fewOf(store, "m.seq", routedThere);
  return first && [...first, ...later];
}

/** The messages that reached the state only after routing, if they are few. */
function fewReachingLater(store: Store, selection: Selection): number[] | undefined {
  const paths = laterRanges(store, selection).map((range) => ({
    from: JOURNAL_RANGE,
    conditions: [...equal("j.kind", "receipt"), ...within("j", range)],
  }));
  return fewOf(store, "j.message_seq", paths);
}

function fewOf(store: Store, column: string, paths: Path[]): number[] | undefined {
  const seqs: number[] = [];
  for (const path of paths) {
    const limit = FEW_MESSAGES + 1 - seqs.length;
    for (const { seq } of select<{ seq: number }>(store, `${column} AS seq`, path, "", limit)) seqs.push(seq);
    if (seqs.length > FEW_MESSAGES) return undefined;
  }
  return seqs;
}

function hasHadState(store: Store, table: "m" | "j", selection: Selection): Condition[] {
  const { state } = selection;
  if (!state) return [];
  const few = fewReachingLater(store, selection);
  if (few?.length === 0) return equal(`${table}.outcome`, state);
  const hasReceipt = `EXISTS (SELECT 1 FROM journal r INDEXED BY journal_by_message
    WHERE r.message_id = ${table}.message_id AND r.kind = 'receipt' AND r.type = ?)`;
  const [later, ...values]: Condition = few
    ? among(table === "m" ? "m.seq" : "j.message_seq", few)
    : [hasReceipt, state];
  return [[`(${table}.outcome = ? OR ${later})`, state, ...values]];
}
