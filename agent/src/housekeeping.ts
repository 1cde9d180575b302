import { expireTurns } from "@postroom/ledger/turns";
import type { Source } from "./loop/loop.ts";
import type { Resident } from "./resident.ts";

const DAY_MS = 86_400_000;

/** Drops, once a day, what has outlived its retention. */
export function housekeeping({ ledger, conversations, policy }: Resident): Source {
  return {
    name: "housekeeping",
    intervalMs: () => DAY_MS,
    async survey(_cause, signal) {
      const cutoff = Date.now() - policy.current.limits.conversation_days * DAY_MS;
      await conversations.forgetIdleSince(cutoff);
      expireTurns(ledger.store, cutoff);
      await ledger.expire(signal);
    },
  };
}
