import { setTimeout } from "node:timers/promises";
import { indexSlice } from "@postroom/ledger/owner/indexing";
import type { Store } from "@postroom/ledger/store";

/**
 * Brings the ledger's index up to date, resting after each slice for as long as it took. That leaves the thread to an
 * agent in this process, and the write lock to one in another.
 */
export async function catchUp(store: Store, signal?: AbortSignal, onSlice?: () => void): Promise<void> {
  while (!signal?.aborted) {
    const start = performance.now();
    if (indexSlice(store)) return;
    onSlice?.();
    await setTimeout(performance.now() - start);
  }
}

/** Keeps the index up to date for a server, whose requests must not wait for a backlog. */
export class Indexer {
  readonly #store: Store;
  readonly #signal: AbortSignal;
  readonly #onError: (error: unknown) => void;
  #running: Promise<void> | undefined;

  constructor(store: Store, signal: AbortSignal, onError: (error: unknown) => void) {
    this.#store = store;
    this.#signal = signal;
    this.#onError = onError;
  }

  /** One slice is done before this returns, which is usually all there is. The rest follows in the background. */
  nudge(): void {
    this.#running ??= catchUp(this.#store, this.#signal)
      .catch(this.#onError)
      .finally(() => {
        this.#running = undefined;
      });
  }
}
