/**
 * Writes the trace file afresh, without expired traces. Writing a long file again takes seconds, so the new one is made beside the
 * old, a slice at a time and without the ledger's lock, and then takes its place.
 */
import { closeSync, fstatSync, fsync, openSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { open } from "node:fs/promises";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { promisify } from "node:util";
import { PRIVATE_FILE } from "./folder.ts";
import type { Warn } from "./importing.ts";
import { decisionOf, MESSAGE_COLUMNS, type MessageRow } from "./messages.ts";
import { completeFiles, followCommit, importFiles, MOST_BYTES_PATCHED, tailOf } from "./mirror.ts";
import {
  forgetOffsetsAfter,
  freshUpTo,
  markTracesStale,
  noteOffsets,
  type Position,
  readMark,
  START,
  TRACE_FILE,
  writeMark,
} from "./mirror-marks.ts";
import { traceLine } from "./routing-lines.ts";
import type { Store } from "./store.ts";

const RECORDS_PER_SLICE = 1000;
const PARTIAL_FILE = `${TRACE_FILE}.partial`;

interface Rewrite {
  id: number;
  descriptor: number;
  lastSeq: number;
}

/** Notes that a rewrite is due, in the commit that makes it so. One that is under way will not be used. */
export function oweRewrite(store: Store): number {
  store.sql("DELETE FROM trace_rewrite").run();
  return Number(store.sql("INSERT INTO trace_rewrite DEFAULT VALUES").run().lastInsertRowid);
}

/** Brings the trace file's flags up to date. A stretch that is too long to patch at once takes a rewrite. */
export async function mendTraces(store: Store, warn: Warn, signal?: AbortSignal): Promise<void> {
  const mark = readMark(store, TRACE_FILE);
  if (!mark || mark.staleSeq === null) return;
  if (mark.bytes - freshUpTo(store, mark).bytes > MOST_BYTES_PATCHED) {
    store.locked(() => oweRewrite(store));
    return rewriteTraces(store, warn, signal);
  }
  importFiles(store, warn);
  completeFiles(store);
}

/** Does the rewrite that is due, if one is. If it is stopped or killed, it stays due. */
export async function rewriteTraces(store: Store, warn: Warn, signal?: AbortSignal): Promise<void> {
  if (!store.get("SELECT 1 FROM trace_rewrite")) return;
  const rewrite = store.locked(() => begin(store));
  try {
    const offsets = await copyTraces(store, rewrite, signal);
    if (!offsets) return;
    // Without these two, the rename would write the new file out and free the old one while the lock is held.
    await promisify(fsync)(rewrite.descriptor);
    await using _old = await open(join(store.folder, TRACE_FILE), "a", PRIVATE_FILE);

    importFiles(store, warn);
    store.locked(() => swap(store, rewrite, offsets));
    followCommit(store, warn);
  } finally {
    closeSync(rewrite.descriptor);
    // A copy that is left behind would keep a full disk full.
    if (stateOf(store, rewrite)) rmSync(join(store.folder, PARTIAL_FILE), { force: true });
  }
}

/** Another process may be at the same work. It is left with a file that has no name, and finds its id gone. */
function begin(store: Store): Rewrite {
  const path = join(store.folder, PARTIAL_FILE);
  rmSync(path, { force: true });
  return { id: oweRewrite(store), lastSeq: store.commit.lastSeq, descriptor: openSync(path, "ax+", PRIVATE_FILE) };
}

function stateOf(store: Store, { id }: Rewrite): { staleSeq: number | null } | undefined {
  return store.get("SELECT stale_seq AS staleSeq FROM trace_rewrite WHERE id = ?", id);
}

/** Gives the place at the end of each slice, or nothing if it was stopped. */
async function copyTraces(store: Store, rewrite: Rewrite, signal?: AbortSignal): Promise<Position[] | undefined> {
  const { descriptor, lastSeq } = rewrite;
  const slice = `SELECT ${MESSAGE_COLUMNS} FROM messages m WHERE seq > ? AND seq <= ? AND expired = 0 ORDER BY seq`;
  const offsets: Position[] = [];
  for (let after = 0; after < lastSeq; after += RECORDS_PER_SLICE) {
    if (signal?.aborted) return undefined;
    const seq = Math.min(after + RECORDS_PER_SLICE, lastSeq);
    const lines = Array.from(store.iterate<MessageRow>(slice, after, seq), (row) => traceLine(decisionOf(row)));
    writeFileSync(descriptor, lines.join(""));
    offsets.push({ seq, bytes: fstatSync(descriptor).size });
    await setImmediate();
  }
  return offsets;
}

/** The marks then say what the copy lacks: later messages, and the flags of alerts that were raised meanwhile. */
function swap(store: Store, rewrite: Rewrite, offsets: Position[]): void {
  const state = stateOf(store, rewrite);
  if (!state) return;
  const end = offsets.at(-1) ?? START;
  store.sql("DELETE FROM trace_rewrite").run();
  forgetOffsetsAfter(store, 0);
  noteOffsets(store, offsets);
  writeMark(store, TRACE_FILE, { ...end, tail: tailOf(rewrite.descriptor, end.bytes), staleSeq: null });
  if (state.staleSeq !== null) markTracesStale(store, state.staleSeq);
  renameSync(join(store.folder, PARTIAL_FILE), join(store.folder, TRACE_FILE));
}
