import { setImmediate } from "node:timers/promises";
import type { Ledger } from "@postroom/ledger/ledger";

/** Does some work in a ledger transaction, and resolves when that is on disk. */
export type Commit = (work: () => void) => Promise<void>;

/** Work that arrives in one turn of the event loop shares one flush to disk. Each piece still fails alone. */
export function groupCommit(ledger: Ledger): Commit {
  let gathering: { pieces: (() => void)[]; written: Promise<void> } | undefined;

  async function write(pieces: (() => void)[]): Promise<void> {
    await setImmediate();
    gathering = undefined;
    ledger.transaction(() => {
      for (const piece of pieces) piece();
    });
  }

  return async (work) => {
    if (!gathering) {
      const pieces: (() => void)[] = [];
      gathering = { pieces, written: write(pieces) };
    }
    let failure: { error: unknown } | undefined;
    gathering.pieces.push(() => {
      try {
        ledger.transaction(work);
      } catch (error) {
        // After some errors SQLite has undone the whole transaction, and so every piece has failed.
        if (!ledger.store.database.isTransaction) throw error;
        failure = { error };
      }
    });
    await gathering.written;
    if (failure) throw failure.error;
  };
}
