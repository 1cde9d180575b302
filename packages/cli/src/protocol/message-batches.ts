import { parseEnvelope } from "@postroom/core/envelope";
import type { MessageEnvelope } from "@postroom/core/schemas";
import { InputError } from "@postroom/core/validation";
import { type Document, type ReadOptions, readDocuments, STDIN } from "./documents.ts";

/** One commit's worth: enough to share the cost of a sync, and little enough to keep a running agent's wait short. */
const BATCH_MESSAGES = 20_000;
const BATCH_BYTES = 16 * 1024 * 1024;
/** A program that writes a message and waits for its receipt must not wait for a batch to fill. */
const PAUSE_MS = 20;
/** Compiling the schema takes as long as checking about this many messages without it. */
const COMPILE_AFTER = 1000;

export interface Batch {
  messages: { source: string; envelope: MessageEnvelope }[];
  problems: InputError[];
}

/** Reads and checks the messages that `--message` or `--messages` names. */
export async function* readBatches(path: string, options: ReadOptions): AsyncGenerator<Batch> {
  const documents = path === STDIN ? withPauses(readDocuments(path)) : readDocuments(path, options);
  let batch: Batch = { messages: [], problems: [] };
  let bytes = 0;
  let seen = 0;
  let check = parseEnvelope;
  const size = () => batch.messages.length + batch.problems.length;
  const take = () => {
    const taken = batch;
    batch = { messages: [], problems: [] };
    bytes = 0;
    return taken;
  };

  for await (const group of documents) {
    if (group === PAUSE) {
      if (size() > 0) yield take();
      continue;
    }
    for (const document of group) {
      if (++seen === COMPILE_AFTER) check = (await import("@postroom/core/compiled-envelope")).parseEnvelope;
      bytes += add(batch, document, check);
      if (size() >= BATCH_MESSAGES || bytes >= BATCH_BYTES) yield take();
    }
  }
  if (size() > 0) yield take();
}

function add(batch: Batch, document: Document, check: typeof parseEnvelope): number {
  try {
    if (document instanceof InputError) throw document;
    batch.messages.push({ source: document.source, envelope: check(document.value, document.source) });
    return document.bytes;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    batch.problems.push(error);
    return 0;
  }
}

const PAUSE = Symbol("pause");

/** Passes items on, and says when the next one is slow to come. */
async function* withPauses<Item>(items: AsyncGenerator<Item>): AsyncGenerator<Item | typeof PAUSE> {
  for (;;) {
    const next = items.next();
    const pause = Promise.withResolvers<typeof PAUSE>();
    const timer = setTimeout(pause.resolve, PAUSE_MS, PAUSE);
    const first = await Promise.race([next, pause.promise]);
    clearTimeout(timer);
    if (first === PAUSE) yield PAUSE;
    const { done, value } = await next;
    if (done) return;
    yield value;
  }
}
