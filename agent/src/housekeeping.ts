import { DAY } from "@postroom/core/time";
import { expireTurns } from "@postroom/ledger/turns";
import type { Source } from "./loop/loop.ts";
import type { Resident } from "./resident.ts";

const MEND_EVERY_MS = 30_000;

/** Takes the long repairs of the trace file, which a flood's alerts cause, out of the way of each message. */
export function traceMending({ ledger }: Resident): Source {
  ledger.store.postponesMending = true;
  return {
    name: "mending of the trace file",
    intervalMs: () => MEND_EVERY_MS,
    survey: (_cause, signal) => ledger.mendTraces(signal),
  };
}

/** Drops, once a day, what has outlived its retention. */
export function housekeeping({ ledger, conversations, policy }: Resident): Source {
  return {
    name: "housekeeping",
    intervalMs: () => DAY,
    async survey(_cause, signal) {
      const cutoff = Date.now() - policy.current.limits.conversation_days * DAY;
      await conversations.forgetIdleSince(cutoff);
      expireTurns(ledger.store, cutoff);
      await ledger.expire(signal);
    },
  };
}
