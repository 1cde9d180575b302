/**
 * Plans how to reach the messages that a query is about. Without statistics, SQLite prefers an index that saves a sort
 * to one that narrows the search far more, so the index is chosen here.
 */
import type { ReceiptState } from "@postroom/core/schemas";
import { KIND_COLUMNS } from "./messages.ts";
import type { Store } from "./store.ts";

/** A condition on `messages m` or `journal j`, and the values of its parameters. */
export type Condition = [sql: string, ...values: (string | number)[]];

/** How a message was routed. Journal entries repeat their message's kind, so that neither table needs the other for it. */
type Kind = Record<"tier" | "used_tier" | "outcome" | "source", string>;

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

/** The paths that together give each selected message once. */
export function messagePaths(store: Store, selection: Selection): Path[] {
  const few = fewMessages(store, selection);
  const state = hasHadState(store, "m", selection);
  const paths = few ? [pathAmong(few, selection)] : indexPaths(store, selection);
  return paths.map(({ from, conditions }) => ({ from, conditions: [...conditions, ...state] }));
}

/** The path to the journal's entries about the selected messages. */
export function journalPath(store: Store, selection: Selection): Path {
  const byMessage = "journal j INDEXED BY journal_by_message";
  const conditions = [...ofKind("j", selection), ...hasHadState(store, "j", selection)];
  const withOthers = [...conditions, ...othersOf(selection)];
  if (selection.messageId !== undefined) {
    // A digest's event has no message.
    const from = `${byMessage} LEFT JOIN messages m ON m.seq = j.message_seq`;
    return { from, conditions: [["j.message_id = ?", selection.messageId], ...withOthers] };
  }

  const few = fewMessages(store, selection);
  if (few) {
    // CROSS JOIN fixes the order of the tables.
    const from = `messages m NOT INDEXED CROSS JOIN ${byMessage} ON m.message_id = j.message_id`;
    return { from, conditions: [among("m.seq", few), ...withOthers] };
  }

  // A list from an index is made once, whereas a join would read a message's row for each entry.
  for (const { condition, index } of selection.others) {
    const [sql, ...values] = condition;
    conditions.push([`j.message_seq IN (SELECT seq FROM messages m INDEXED BY ${index} WHERE ${sql})`, ...values]);
  }
  return { from: "journal j", conditions };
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

export function equal(column: string, value: string | undefined): Condition[] {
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

/** Paths that leave the state aside. Each is in time order by itself, but for a sender's. */
function indexPaths(store: Store, selection: Selection): Path[] {
  const conditions = [...ofKind("m", selection), ...othersOf(selection)];
  const [narrowest] = selection.others;
  if (narrowest) return [{ from: `messages m INDEXED BY ${narrowest.index}`, conditions }];
  if (conditions.length === 0) return [{ from: "messages m", conditions }];
  return kindsIn(store)
    .filter((kind) => selection.kind.every(([column, value]) => value === undefined || kind[column] === value))
    .map((kind) => ({
      from: "messages m INDEXED BY messages_by_kind",
      conditions: Object.entries(kind).flatMap(([column, value]) => equal(`m.${column}`, value)),
    }))
    .toArray();
}

/** The dozen or so kinds that a ledger has, each found by a leap to the end of the one before. */
function* kindsIn(store: Store): Generator<Kind> {
  const next = `SELECT ${KIND_COLUMNS} FROM messages INDEXED BY messages_by_kind
    WHERE (${KIND_COLUMNS}, decided_at) > (?, ?, ?, ?, ${Number.MAX_SAFE_INTEGER}) ORDER BY ${KIND_COLUMNS} LIMIT 1`;
  for (let kind = store.get<Kind>(next, "", "", "", ""); kind; kind = store.get<Kind>(next, ...Object.values(kind))) {
    yield kind;
  }
}

/** A short list that holds every selected message and perhaps others, if there is one. */
function fewMessages(store: Store, selection: Selection): number[] | undefined {
  const { messageId, state, kind } = selection;
  if (messageId !== undefined)
    return fewOf(store, "m.seq", [{ from: "messages m", conditions: equal("m.message_id", messageId) }]);

  const narrowed = ofKind("m", selection).length + selection.others.length > 0;
  const few = narrowed ? fewOf(store, "m.seq", indexPaths(store, selection)) : undefined;
  if (few || !state) return few;
  const later = fewReachingLater(store, state, selection);
  const routedThere = indexPaths(store, { ...selection, kind: [...kind, ["outcome", state]] });
  const first = later && fewOf(store, "m.seq", routedThere);
  return first && [...first, ...later];
}

/** The messages that reached a state only after routing, if they are few. */
function fewReachingLater(store: Store, state: ReceiptState, selection: Selection): number[] | undefined {
  const conditions: Condition[] = [
    ["j.kind = 'receipt' AND j.type = ? AND j.outcome != j.type", state],
    ...ofKind("j", selection),
  ];
  return fewOf(store, "j.message_seq", [{ from: "journal j INDEXED BY journal_by_type", conditions }]);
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
  const few = fewReachingLater(store, state, selection);
  if (few?.length === 0) return equal(`${table}.outcome`, state);
  const hasReceipt = `EXISTS (SELECT 1 FROM journal r INDEXED BY journal_by_message
    WHERE r.message_id = ${table}.message_id AND r.kind = 'receipt' AND r.type = ?)`;
  const [later, ...values]: Condition = few
    ? among(table === "m" ? "m.seq" : "j.message_seq", few)
    : [hasReceipt, state];
  return [[`(${table}.outcome = ? OR ${later})`, state, ...values]];
}
