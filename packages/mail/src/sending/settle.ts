import type { JmapClient } from "../jmap/client.ts";
import type { Patch } from "../jmap/objects.ts";
import { MailError, methodError } from "../mail-error.ts";
import type { Attempt } from "./look.ts";
import { KEYWORD } from "./marks.ts";
import type { SendKey } from "./outgoing.ts";

/** Gathers the writes that record outcomes. Each can be repeated, so a process that dies here loses nothing. */
export class Settlement {
  readonly #sentId: string;
  readonly #originals: Record<string, Patch> = {};
  readonly #drafts: Record<string, Patch> = {};
  readonly #destroy: string[] = [];

  constructor(sentId: string) {
    this.#sentId = sentId;
  }

  record(key: SendKey, { draft, outcome }: Attempt): void {
    if (outcome.kind === "accepted") {
      if ("replyTo" in key) {
        this.#originals[key.replyTo] = { [`keywords/${KEYWORD.replied}`]: true, "keywords/$answered": true };
      }
      const keywords = { $seen: true, ...("name" in key && { [KEYWORD.named]: true }) };
      this.#drafts[draft.id] = { mailboxIds: { [this.#sentId]: true }, keywords };
    } else if (outcome.kind === "deferred") {
      // Stalwart takes $draft from a refused mail too, and forgets the refusal after three days.
      this.#drafts[draft.id] = { "keywords/$draft": true, [`keywords/${KEYWORD.deferred}`]: true };
    } else if (outcome.kind === "refused") {
      // It stays as an ordinary draft, which the owner can read and send by hand.
      this.#drafts[draft.id] = { keywords: { $draft: true, $seen: true } };
    }
  }

  destroy(ids: string[]): void {
    this.#destroy.push(...ids);
  }

  /** Removes drafts that certainly were not sent. */
  discard(attempts: Attempt[]): void {
    for (const { draft, outcome } of attempts) {
      if (outcome.kind !== "held" && outcome.kind !== "deferred" && outcome.kind !== "refused") continue;
      this.#destroy.push(draft.id);
      delete this.#drafts[draft.id];
    }
  }

  /** A draft is the only trace of a reply until the original is marked, so it is closed by a later request. */
  async write(client: JmapClient): Promise<void> {
    await change(client, this.#originals, []);
    await change(client, this.#drafts, this.#destroy);
  }
}

async function change(client: JmapClient, update: Record<string, Patch>, destroy: string[]): Promise<void> {
  if (Object.keys(update).length + destroy.length === 0) return;
  const { set } = await client.call({ set: ["Email/set", { update, destroy }] });
  const problem = Object.values(set.notUpdated ?? {}).find(({ type }) => type !== "notFound");
  if (!problem) return;
  const { message } = methodError("the record of a send", problem);
  throw new MailError("method", message, { problem, temporary: true });
}
