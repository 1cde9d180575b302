import type { Store } from "./store.ts";

export const mirrorTables = `
  -- How far each JSONL file has been written.
  CREATE TABLE mirror_marks (
    file TEXT PRIMARY KEY,
    seq INTEGER NOT NULL,
    bytes INTEGER NOT NULL,
    -- The bytes just before the mark. If they have changed, something else has written the file.
    tail BLOB NOT NULL,
    -- The first message whose line is out of date.
    stale_seq INTEGER
  ) STRICT, WITHOUT ROWID;

  -- Places from which the trace file can be written again: the lines up to seq take that many bytes.
  CREATE TABLE trace_offsets (seq INTEGER PRIMARY KEY, bytes INTEGER NOT NULL) STRICT;

  -- Has a row while the trace file holds expired traces.
  CREATE TABLE trace_rewrite (id INTEGER PRIMARY KEY AUTOINCREMENT, stale_seq INTEGER) STRICT;
`;

export const TRACE_FILE = "decision-traces.jsonl";
const BYTES_BETWEEN_OFFSETS = 128 * 1024;

/** A place in a file: the records up to `seq` take `bytes`. */
export interface Position {
  seq: number;
  bytes: number;
}

export interface Mark extends Position {
  tail: Uint8Array;
  staleSeq: number | null;
}

export const START: Position = { seq: 0, bytes: 0 };

export function readMark(store: Store, file: string): Mark | undefined {
  return store.get<Mark>("SELECT seq, bytes, tail, stale_seq AS staleSeq FROM mirror_marks WHERE file = ?", file);
}

export function writeMark(store: Store, file: string, { seq, bytes, tail, staleSeq }: Mark): void {
  store.sql("INSERT OR REPLACE INTO mirror_marks VALUES (?, ?, ?, ?, ?)").run(file, seq, bytes, tail, staleSeq);
}

/** Notes that a message's trace has changed, in the commit that changes it. */
export function markTracesStale(store: Store, seq: number): void {
  store
    .sql("UPDATE mirror_marks SET stale_seq = ?1 WHERE file = ?2 AND seq >= ?1 AND coalesce(stale_seq > ?1, TRUE)")
    .run(seq, TRACE_FILE);
  store.sql("UPDATE trace_rewrite SET stale_seq = ?1 WHERE coalesce(stale_seq > ?1, TRUE)").run(seq);
}

/** The place up to which a file's lines are known to be up to date. */
export function freshUpTo(store: Store, mark: Mark): Position {
  return mark.staleSeq === null ? mark : offsetBefore(store, mark.staleSeq);
}

/** The last known place in the trace file before a message's line. */
function offsetBefore(store: Store, seq: number): Position {
  return (
    store.get<Position>("SELECT seq, bytes FROM trace_offsets WHERE seq < ? ORDER BY seq DESC LIMIT 1", seq) ?? START
  );
}

export function forgetOffsetsAfter(store: Store, seq: number): void {
  store.sql("DELETE FROM trace_offsets WHERE seq > ?").run(seq);
}

/** Keeps some of these places, which are in order and follow all that are kept. */
export function noteOffsets(store: Store, places: Position[]): void {
  let last = offsetBefore(store, Number.MAX_SAFE_INTEGER);
  for (const place of places) {
    if (place.bytes - last.bytes < BYTES_BETWEEN_OFFSETS) continue;
    store.sql("INSERT INTO trace_offsets VALUES (?, ?)").run(place.seq, place.bytes);
    last = place;
  }
}
