/**
 * Keeps the JSONL files in step with the database.
 *
 * The database is the record. Lines are written after their commit, under the database's write lock, and the length
 * reached is stored. So a file can only lag or end in a torn line, and both are mended from the stored mark.
 * A mark that is lost in a power cut only causes a repair, so it is not worth a sync.
 */
import {
  closeSync,
  existsSync,
  fchmodSync,
  fstatSync,
  ftruncateSync,
  openSync,
  readSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { PRIVATE_FILE } from "./folder.ts";
import { importLines, type Warn } from "./importing.ts";
import { linesAfter, MIRROR_FILES, type MirrorFile } from "./mirror-lines.ts";
import {
  forgetOffsetsAfter,
  freshUpTo,
  noteOffsets,
  type Position,
  readMark,
  START,
  writeMark,
} from "./mirror-marks.ts";
import type { Commit, Store } from "./store.ts";
import { type Patch, patchTraces } from "./trace-patch.ts";

const TAIL_BYTES = 256;
/** About a millisecond's work. */
const MOST_BYTES_NEVER_POSTPONED = 1024 * 1024;
export const MOST_BYTES_PATCHED = 32 * 1024 * 1024;
const CHUNK_LENGTH = 64 * 1024;

interface Survey {
  file: MirrorFile;
  path: string;
  size: number;
  /** How far the file is known to be as the ledger wrote it. */
  trusted: Position;
  /** Where writing must go on. */
  resume: Position;
  /** The first message whose line is left out of date for now. */
  postponedSeq: number | null;
  complete: boolean;
}

/** Takes into the database any record that only the files have. */
export function importFiles(store: Store, warn: Warn): void {
  if (!surveyAll(store).some(hasUnknownLines)) return;
  store.locked(() => {
    for (const { file, path, trusted } of surveyAll(store).filter(hasUnknownLines)) {
      importLines(store, file.kind, path, trusted.bytes, warn);
    }
  });
}

/** Makes the files complete. Call `importFiles` first: whatever follows the marks is overwritten. */
export function completeFiles(store: Store): void {
  if (surveyAll(store).every(({ complete }) => complete)) return;
  store.unsynced(() => writeAll(store, surveyAll(store)));
}

/** Makes the files complete after a commit, but for what the store postpones. */
export function followCommit(store: Store, warn: Warn, commit?: Commit): void {
  const done = store.unsynced(() => {
    const surveys = surveyAll(store, store.postponesMending);
    if (surveys.some(hasUnknownLines)) return false;
    writeAll(store, surveys, commit);
    return true;
  });
  if (done) return;
  importFiles(store, warn);
  completeFiles(store);
}

function hasUnknownLines({ size, trusted }: Survey): boolean {
  return size > trusted.bytes;
}

function surveyAll(store: Store, mayPostpone = false): Survey[] {
  const lastSeq = store.lastSeq();
  return MIRROR_FILES.map((file) => {
    const path = join(store.folder, file.name);
    const lost = { file, path, size: 0, trusted: START, resume: START, postponedSeq: null, complete: false };
    if (!existsSync(path)) return lost;

    const mark = readMark(store, file.name);
    return withFile(path, "r", (descriptor) => {
      const { size } = fstatSync(descriptor);
      if (!mark || size < mark.bytes || !tailOf(descriptor, mark.bytes).equals(mark.tail)) return { ...lost, size };
      const fresh = freshUpTo(store, mark);
      const postponedSeq = mayPostpone && mark.bytes - fresh.bytes > MOST_BYTES_NEVER_POSTPONED ? mark.staleSeq : null;
      const complete = size === mark.bytes && mark.seq === lastSeq && mark.staleSeq === postponedSeq;
      return { file, path, size, trusted: mark, resume: postponedSeq === null ? fresh : mark, postponedSeq, complete };
    });
  });
}

function writeAll(store: Store, surveys: Survey[], commit?: Commit): void {
  for (const survey of surveys) {
    if (!survey.complete) withFile(survey.path, "a+", (descriptor) => write(store, survey, descriptor, commit));
  }
}

function write(store: Store, survey: Survey, descriptor: number, commit?: Commit): void {
  const { file, size, resume, trusted, postponedSeq } = survey;
  const patched = patch(store, descriptor, resume, trusted);
  if (resume.bytes === 0) fchmodSync(descriptor, PRIVATE_FILE);
  if (size > resume.bytes) ftruncateSync(descriptor, resume.bytes);
  if (file.kind === "trace") forgetOffsetsAfter(store, resume.seq);

  let { bytes } = resume;
  if (patched) {
    writeFileSync(descriptor, patched.bytes);
    noteOffsets(
      store,
      patched.ends.map((end) => ({ seq: end.seq, bytes: bytes + end.bytes })),
    );
    bytes += patched.bytes.length;
  }

  let chunk = "";
  const flush = (seq: number) => {
    writeFileSync(descriptor, chunk);
    bytes = fstatSync(descriptor).size;
    chunk = "";
    if (file.kind === "trace") noteOffsets(store, [{ seq, bytes }]);
  };
  for (const { seq, text } of linesAfter(store, file, (patched ? trusted : resume).seq, commit)) {
    chunk += text;
    if (chunk.length >= CHUNK_LENGTH) flush(seq);
  }
  const { lastSeq } = store.commit;
  if (chunk) flush(lastSeq);
  writeMark(store, file.name, { seq: lastSeq, bytes, tail: tailOf(descriptor, bytes), staleSeq: postponedSeq });
}

/** The out-of-date part of the trace file, mended from its own lines if it is short enough to hold. */
function patch(store: Store, descriptor: number, from: Position, to: Position): Patch | undefined {
  if (to.bytes === from.bytes || to.bytes - from.bytes > MOST_BYTES_PATCHED) return undefined;
  return patchTraces(store, from, to, (into) => readSync(descriptor, into, { position: from.bytes }));
}

export function tailOf(descriptor: number, end: number): Buffer {
  const tail = Buffer.alloc(Math.min(end, TAIL_BYTES));
  readSync(descriptor, tail, { position: end - tail.length });
  return tail;
}

function withFile<Result>(path: string, flags: string, work: (descriptor: number) => Result): Result {
  const descriptor = openSync(path, flags, PRIVATE_FILE);
  try {
    return work(descriptor);
  } finally {
    closeSync(descriptor);
  }
}
