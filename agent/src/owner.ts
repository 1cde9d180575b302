import type { Pace } from "@postroom/ledger/notices";
import type { Log } from "./log.ts";

/** Something that the owner must hear of. */
export interface Notice {
  kind: "mail" | "approval" | "attention" | "alert" | "failed" | "limit" | "outage" | "recovered";
  /** Whole sentences. They are logged, so they hold nothing of a message but a checked address. */
  text: string;
  messageId?: string;
  /** By default `now`. */
  pace?: Pace;
}

/** The one way in which the owner is told anything. */
export class Owner {
  readonly #listeners: ((notice: Notice) => void)[] = [];

  constructor(log: Log) {
    this.listen(({ kind, text, messageId }) => {
      // That mail has come is no warning, and its own lines are in the log.
      if (kind !== "mail") log.warn({ event: "notice", kind, text, message_id: messageId });
    });
  }

  /** A notice about a message is told inside the ledger transaction that records its cause. */
  tell(notice: Notice): void {
    for (const listener of this.#listeners) listener(notice);
  }

  listen(listener: (notice: Notice) => void): void {
    this.#listeners.push(listener);
  }
}
