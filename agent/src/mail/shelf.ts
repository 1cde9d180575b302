import type { Examined } from "./examine.ts";

/** Room for about a thousand ordinary messages. */
const ROOM_BYTES = 16 * 1024 * 1024;

/** The bytes, the decoded text, and the objects around them. */
const weightOf = ({ mail }: Examined): number => 2 * (mail.raw.length + mail.envelope.body.length) + 8 * 1024;

/**
 * Keeps messages that have been read until their turn comes. A queue can be of any length, so what finds no room is
 * kept only until the garbage collector wants it, and is then fetched again.
 */
export class Shelf {
  readonly #items = new Map<string, { examined: WeakRef<Examined>; kept?: Examined }>();
  #used = 0;

  put(examined: Examined): void {
    this.remove(examined.waiting.id);
    const fits = this.#used + weightOf(examined) <= ROOM_BYTES;
    if (fits) this.#used += weightOf(examined);
    this.#items.set(examined.waiting.id, { examined: new WeakRef(examined), kept: fits ? examined : undefined });
  }

  get(emailId: string): Examined | undefined {
    return this.#items.get(emailId)?.examined.deref();
  }

  remove(emailId: string): void {
    const kept = this.#items.get(emailId)?.kept;
    if (kept) this.#used -= weightOf(kept);
    this.#items.delete(emailId);
  }
}
