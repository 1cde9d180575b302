import { createReadStream, readdirSync, statSync } from "node:fs";
import { extname, join, resolve } from "node:path";
import { MAX_ENVELOPE_BYTES } from "@postroom/core/envelope";
import { printable } from "@postroom/core/printable";
import { notUtf8 } from "@postroom/core/text";
import { InputError, parseJson } from "@postroom/core/validation";
import { type Line, LineSplitter } from "@postroom/ledger/lines";
import { asInputError, readText, tooLarge } from "@postroom/ledger/text-file";

export const STDIN = "-";
const STDIN_NAME = "stdin";
const READ_BYTES = 256 * 1024;
const JSON_LINES = [".jsonl", ".ndjson"];
const IN_FOLDERS = [".json", ".eml", ...JSON_LINES];

/** One JSON value or mail from the command line, not yet checked. A failure to read it takes its place. */
export type Document = { source: string; value: unknown; bytes: number } | InputError;

export interface ReadOptions {
  /** Files to pass over in a folder, such as the ledger's own. */
  except?: (string | undefined)[];
  /** The agent's address, for mail files. */
  address?: string;
}

function extensionOf(path: string): string {
  return extname(path).toLowerCase();
}

function isFolder(path: string): boolean {
  return path !== STDIN && statSync(path).isDirectory();
}

/** Whether a path names one JSON document, and not a batch or a mail. Throws if it names nothing. */
export function isSingleJson(path: string): boolean {
  try {
    return !isFolder(path) && path !== STDIN && ![".eml", ...JSON_LINES].includes(extensionOf(path));
  } catch (error) {
    throw asInputError(error, path);
  }
}

/** Reads a file, a folder's files in name order, or standard input, a few documents at a time. */
export async function* readDocuments(path: string, options: ReadOptions = {}): AsyncGenerator<Document[]> {
  try {
    if (path === STDIN) yield* readLines(process.stdin, STDIN_NAME);
    else if (isFolder(path)) yield* readFolder(path, options);
    else if (JSON_LINES.includes(extensionOf(path))) {
      yield* readLines(createReadStream(path, { highWaterMark: READ_BYTES }), path);
    } else if (extensionOf(path) === ".eml") yield [await readMail(path, options.address)];
    else yield readJsonFile(path);
  } catch (error) {
    yield [asInputError(error, path)];
  }
}

async function* readFolder(folder: string, options: ReadOptions): AsyncGenerator<Document[]> {
  const except = options.except?.map((path) => path && resolve(path)) ?? [];
  const paths = readdirSync(folder)
    .filter((name) => !name.startsWith(".") && IN_FOLDERS.includes(extensionOf(name)))
    .sort()
    .map((name) => join(folder, name))
    .filter((path) => !except.includes(resolve(path)));
  if (paths.length === 0) throw new InputError(printable(`${folder}: holds no .json, .jsonl or .eml file`));
  for (const path of paths) yield* readDocuments(path, options);
}

async function readMail(path: string, address: string | undefined): Promise<Document> {
  const { readMailFile } = await import("@postroom/mail/reading/mail-file");
  const { envelope } = await readMailFile(path, address);
  return { source: path, value: envelope, bytes: envelope.body.length };
}

function readJsonFile(path: string): Document[] {
  const text = readText(path, MAX_ENVELOPE_BYTES);
  try {
    return documentsIn(text, path);
  } catch (error) {
    // One JSON value never has an opening brace on the line after a closing one.
    if (!(error instanceof InputError) || !/\}\r?\n\{/.test(text)) throw error;
    throw new InputError(`${error.message}; for a message a line, name the file .jsonl or pipe it to -`);
  }
}

/** A JSON document, or the members of one that is a list. */
function documentsIn(text: string, source: string): Document[] {
  const value = parseJson(text, source);
  if (!Array.isArray(value)) return [{ source, value, bytes: text.length }];
  return value.map((member, index) => ({
    source: `${source}[${index}]`,
    value: member,
    bytes: text.length / value.length,
  }));
}

async function* readLines(stream: AsyncIterable<Buffer>, name: string): AsyncGenerator<Document[]> {
  const splitter = new LineSplitter(MAX_ENVELOPE_BYTES);
  const reader = new LineReader(name);
  for await (const chunk of stream) yield splitter.push(chunk).flatMap((line) => reader.read(line));
  yield [...splitter.end().flatMap((line) => reader.read(line)), ...reader.end()];
}

/** Reads a value a line, and also indented values, as `jq` prints them, whose outer brackets have lines of their own. */
class LineReader {
  readonly #name: string;
  #open: { source: string; text: string; closer: string } | undefined;

  constructor(name: string) {
    this.#name = name;
  }

  read({ number, text, fault, indented }: Line): Document[] {
    const source = `${this.#name}:${number}`;
    if (fault) return [fault === "too long" ? tooLarge(source, MAX_ENVELOPE_BYTES) : notUtf8(source)];

    const open = this.#open;
    if (open && (indented || text === open.closer)) {
      if (open.text.length <= MAX_ENVELOPE_BYTES) open.text += `\n${text}`;
      return indented ? [] : this.end();
    }
    if (text === "{" || text === "[") {
      const unfinished = this.end();
      this.#open = { source, text, closer: text === "{" ? "}" : "]" };
      return unfinished;
    }
    return open ? [...this.end(), ...tryDocumentsIn(text, source)] : tryDocumentsIn(text, source);
  }

  end(): Document[] {
    const open = this.#open;
    this.#open = undefined;
    if (!open) return [];
    if (open.text.length > MAX_ENVELOPE_BYTES) return [tooLarge(open.source, MAX_ENVELOPE_BYTES)];
    return tryDocumentsIn(open.text, open.source);
  }
}

function tryDocumentsIn(text: string, source: string): Document[] {
  try {
    return documentsIn(text, source);
  } catch (error) {
    return [asInputError(error, source)];
  }
}
