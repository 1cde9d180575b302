import { COMPARED_AT_EACH_END, type Comparable } from "./similarity.ts";

/** Up to this many filtered messages of one sender are each compared with that sender's next message. */
export const MOST_COMPARED = 100;
/** Past that, only this many of the latest are, and those with the same subject or body. */
export const COMPARED_IN_A_FLOOD = 3;
const AT_EACH_END_IN_A_FLOOD = 250;

export interface Texts {
  subject: Comparable;
  body: Comparable;
}

const REPLY_PREFIXES = /^(?:(?:re|fwd?): ?)+/;

function keysOf({ subject, body }: Texts): string[] {
  const keys = [];
  if (subject.length > 0) keys.push(`subject ${subject.start.replace(REPLY_PREFIXES, "")}`);
  if (body.length > 0) keys.push(`body ${body.length} ${body.start.slice(0, 200)} ${body.end.slice(-200)}`);
  return keys;
}

/** One sender's filtered messages that a later one could repeat. It keeps a flood from costing quadratic time. */
export class ResendCandidates<Item extends Texts> {
  readonly #all = new Set<Item>();
  #latest: Item[] = [];
  /** Built when a flood begins. */
  #byKey: Map<string, Set<Item>> | undefined;

  get size(): number {
    return this.#all.size;
  }

  /** How much of a long text there is time to compare. */
  get atEachEnd(): number {
    return this.#all.size <= MOST_COMPARED ? COMPARED_AT_EACH_END : AT_EACH_END_IN_A_FLOOD;
  }

  add(item: Item): void {
    this.#all.add(item);
    this.#latest = [...this.#latest.slice(1 - COMPARED_IN_A_FLOOD), item];
    if (this.#byKey) index(this.#byKey, item);
  }

  delete(item: Item): void {
    this.#all.delete(item);
    if (!this.#byKey) return;
    for (const key of keysOf(item)) {
      const items = this.#byKey.get(key);
      items?.delete(item);
      if (items?.size === 0) this.#byKey.delete(key);
    }
  }

  /** The messages worth comparing with a later one. */
  for(later: Texts): Iterable<Item> {
    if (this.#all.size <= MOST_COMPARED) return this.#all;
    if (!this.#byKey) {
      this.#byKey = new Map();
      for (const item of this.#all) index(this.#byKey, item);
    }
    const sameText = keysOf(later).flatMap((key) => [...(this.#byKey?.get(key) ?? [])]);
    return new Set([...sameText, ...this.#latest.filter((item) => this.#all.has(item))]);
  }
}

function index<Item extends Texts>(byKey: Map<string, Set<Item>>, item: Item): void {
  for (const key of keysOf(item)) byKey.set(key, (byKey.get(key) ?? new Set<Item>()).add(item));
}
