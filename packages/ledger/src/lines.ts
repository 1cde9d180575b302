import { isUtf8 } from "node:buffer";
import { closeSync, openSync, readSync } from "node:fs";

const TAB = 0x09;
const NEWLINE = 0x0a;
const SPACE = 0x20;
const READ_BYTES = 256 * 1024;

export interface Line {
  /** Counted from 1. */
  number: number;
  text: string;
  /** A line over the limit is skipped without being held, and its text is empty. */
  fault: "too long" | "not UTF-8" | undefined;
  indented: boolean;
  /** False for a last line with no newline. */
  ended: boolean;
}

/** Cuts a stream of bytes into lines of UTF-8, without the blank ones, in bounded memory. */
export class LineSplitter {
  readonly #limit: number;
  #pieces: Buffer[] = [];
  #length = 0;
  #number = 0;

  constructor(limit = Number.POSITIVE_INFINITY) {
    this.#limit = limit;
  }

  push(chunk: Buffer): Line[] {
    const lines: Line[] = [];
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end !== -1; end = chunk.indexOf(NEWLINE, start)) {
      this.#hold(chunk.subarray(start, end));
      this.#finish(lines, true);
      start = end + 1;
    }
    if (start < chunk.length) this.#hold(chunk.subarray(start));
    return lines;
  }

  end(): Line[] {
    const lines: Line[] = [];
    this.#finish(lines, false);
    return lines;
  }

  #hold(piece: Buffer): void {
    this.#length += piece.length;
    if (this.#length <= this.#limit) this.#pieces.push(piece);
  }

  #finish(lines: Line[], ended: boolean): void {
    const [only] = this.#pieces;
    const bytes = only && this.#pieces.length === 1 ? only : Buffer.concat(this.#pieces);
    // Trimming also drops a byte-order mark and a carriage return.
    const text = bytes.toString().trim();
    const indented = bytes[0] === SPACE || bytes[0] === TAB;
    const number = ++this.#number;
    if (this.#length > this.#limit) lines.push({ number, text: "", fault: "too long", indented, ended });
    else if (text !== "") lines.push({ number, text, fault: isUtf8(bytes) ? undefined : "not UTF-8", indented, ended });
    this.#pieces = [];
    this.#length = 0;
  }
}

/** A file's lines from a byte offset on. */
export function* readLines(path: string, offset: number): Generator<Line> {
  const descriptor = openSync(path, "r");
  try {
    const splitter = new LineSplitter();
    for (let position = offset; ; ) {
      const buffer = Buffer.allocUnsafe(READ_BYTES);
      const length = readSync(descriptor, buffer, 0, READ_BYTES, position);
      if (length === 0) break;
      position += length;
      yield* splitter.push(buffer.subarray(0, length));
    }
    yield* splitter.end();
  } finally {
    closeSync(descriptor);
  }
}
