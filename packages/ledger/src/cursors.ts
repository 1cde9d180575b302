import type { Store } from "./store.ts";

/** Where the last period of the digest ended. */
export const PERIOD_CURSOR = "digest/period";

/** Where a cursor stands. One that is new starts at `start`. */
export function openCursor(store: Store, name: string, start: number): number {
  const known = store.get<{ position: number }>("SELECT position FROM cursors WHERE name = ?", name);
  if (!known) moveCursor(store, name, start);
  return known?.position ?? start;
}

export function moveCursor(store: Store, name: string, position: number): void {
  store.write(() => store.sql("INSERT OR REPLACE INTO cursors VALUES (?, ?)").run(name, position));
}

/** Forgets the cursors whose names start with `prefix`, but for those in `kept`. */
export function dropCursors(store: Store, prefix: string, kept: string[]): void {
  const drop = store.sql("DELETE FROM cursors WHERE name GLOB ? AND name NOT IN (SELECT value FROM json_each(?))");
  store.write(() => drop.run(`${prefix}*`, JSON.stringify(kept)));
}
