import type { Score } from "@postroom/core/routing";
import type { MessageEnvelope } from "@postroom/core/schemas";
import type { Recorded } from "@postroom/ledger/ledger";
import type { Desk } from "./operations.ts";

export interface ConsoleOptions extends Desk {
  /** Runs after each of the owner's actions, so that an agent in this process need not wait for its next look. */
  onAction?(): void;
  /** Runs for each new webhook message, inside the transaction that records it. */
  onMessage?(recorded: Recorded, envelope: MessageEnvelope): void;
  /** Scores a webhook message from an unlisted sender that brought no score that counts. */
  classify?(envelope: MessageEnvelope): Promise<Score | undefined>;
  /** Told of failures that are not the client's fault. By default they go to stderr. */
  onError?(error: unknown): void;
  /** Holds the token, the further host names and the webhook's secrets. By default `process.env`. */
  env?: NodeJS.ProcessEnv;
}
