import { closeSync, mkdirSync, openSync, writeSync } from "node:fs";
import { dirname } from "node:path";

/** The agent's log, its requests with their faults, and the kills, as JSON lines in the order that they happened. */
export interface Journal extends Disposable {
  write(entry: object): void;
}

export function openJournal(path: string): Journal {
  mkdirSync(dirname(path), { recursive: true });
  const file = openSync(path, "w");
  let open = true;
  return {
    // An agent's last lines can arrive after it has ended.
    write: (entry) => open && writeSync(file, `${JSON.stringify({ at: new Date(), ...entry })}\n`),
    [Symbol.dispose]() {
      open = false;
      closeSync(file);
    },
  };
}
