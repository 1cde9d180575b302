import type { QueuedMessage } from "../mail-server.ts";

const QUEUED = "queue.authenticated-message-queued";
const STORED = ["message-ingest.ham", "message-ingest.spam", "message-ingest.duplicate"];
/** An event carries the queue id of the delivery attempt that it belongs to, if the attempt's start is logged too. */
const ATTEMPT = ["delivery.attempt-start", "delivery.attempt-end"];
const RELAYED = "delivery.delivered";
const FAILURES = ["server.startup-error", "network.bind-error", "registry.build-error"];

export const LOGGED_EVENTS = Object.fromEntries(
  [QUEUED, RELAYED, ...STORED, ...ATTEMPT, ...FAILURES].map((name) => [name, true]),
);

/** The id in an SMTP answer to DATA, which is in hexadecimal, as the log writes it. */
export function queueIdIn(answer: string): string {
  return String(BigInt(`0x${/queued with id (\w+)/.exec(answer)?.[1]}`));
}

/** Follows Stalwart's log. A message is logged when it is queued, but its Message-ID only when it is delivered. */
export class QueueLog {
  readonly #submitted = new Map<string, Omit<QueuedMessage, "messageId">>();
  readonly #messageIds = new Map<string, string>();
  readonly #finished = new Set<string>();
  /** Mail for another domain comes back in under a second queue id. */
  readonly #relayedAs = new Map<string, string>();

  read(line: string): void {
    const event = /\(([\w.-]+)\)/.exec(line)?.[1] ?? "";
    const queueId = /queueId = (\d+)/.exec(line)?.[1] ?? "";
    if (event === QUEUED) {
      const [, from = "", to = "[]"] = /from = "([^"]*)", to = (\[.*?\])/.exec(line) ?? [];
      this.#submitted.set(queueId, { from, to: JSON.parse(to) });
    } else if (STORED.includes(event)) {
      this.#messageIds.set(queueId, /messageId = "([^"]*)"/.exec(line)?.[1] ?? "");
    } else if (event === RELAYED) {
      this.#relayedAs.set(queueId, queueIdIn(line));
    } else if (event === "delivery.attempt-end") {
      this.#finished.add(queueId);
    }
  }

  /** The queue ids of the submissions logged so far. */
  submissions(): string[] {
    return [...this.#submitted.keys()];
  }

  isDelivered(queueId: string): boolean {
    return this.#finished.has(queueId) && this.#finished.has(this.#lastHop(queueId));
  }

  describe(queueId: string): QueuedMessage {
    const messageId = this.#messageIds.get(this.#lastHop(queueId)) ?? "";
    return { from: "", to: [], ...this.#submitted.get(queueId), messageId };
  }

  #lastHop(queueId: string): string {
    return this.#relayedAs.get(queueId) ?? queueId;
  }
}
