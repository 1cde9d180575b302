import type { Receipt } from "@postroom/core/schemas";
import { requireMessage } from "../messages.ts";
import { appendReceipt } from "../receipts.ts";
import type { Store } from "../store.ts";
import { OWNER } from "./actor.ts";

export const MARKS = ["handled", "delegated", "task_created"] as const;
export type Mark = (typeof MARKS)[number];

/** Records that the owner has dealt with a message. `note` becomes the receipt's `state_detail`. */
export function markMessage(store: Store, messageId: string, state: Mark, note?: string): Receipt {
  return store.write(() =>
    appendReceipt(store, requireMessage(store, messageId), { state, detail: note, actor: OWNER }),
  );
}
