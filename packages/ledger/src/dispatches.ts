import { DAY } from "@postroom/core/time";
import type { Store } from "./store.ts";

/** Long enough for the last bounce of a mail to be recognised. */
export const KEPT_MS = 30 * DAY;

export const CHANNELS = ["mail", "webhook"] as const;
export type Channel = (typeof CHANNELS)[number];

/** A mail or a POST to the owner, whose content is settled. */
export interface Dispatch {
  channel: Channel;
  /** It is sent at most once under this name, which therefore must not depend on the content. */
  name: string;
  /** Nothing can have been sent under the name before this time. */
  since: number;
  /** JSON. */
  content: string;
}

/** `tag` is given for a mail whose coming back must cause no further one. */
export function addDispatch(
  store: Store,
  { channel, name, since, content }: Dispatch,
  tag: string | null = null,
): void {
  store.write(() => {
    store.sql("DELETE FROM dispatches WHERE content IS NULL AND since < ?").run(store.now().getTime() - KEPT_MS);
    store
      .sql("INSERT OR IGNORE INTO dispatches (channel, name, since, tag, content) VALUES (?, ?, ?, ?, ?)")
      .run(channel, name, since, tag, content);
  });
}

/** The oldest that has not gone yet. */
export function nextDispatch(store: Store, channel: Channel): Dispatch | undefined {
  return store.get(
    "SELECT channel, name, since, content FROM dispatches WHERE channel = ? AND content IS NOT NULL ORDER BY id LIMIT 1",
    channel,
  );
}

export function closeDispatch(store: Store, { channel, name }: Dispatch): void {
  store.write(() =>
    store.sql("UPDATE dispatches SET content = NULL WHERE channel = ? AND name = ?").run(channel, name),
  );
}

export function isDispatchTag(store: Store, tag: string): boolean {
  return store.get("SELECT 1 FROM dispatches WHERE tag = ?", tag) !== undefined;
}
