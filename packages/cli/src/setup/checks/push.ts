import { setTimeout as sleep } from "node:timers/promises";
import type { JmapClient } from "@postroom/mail/jmap/client";
import type { MailError } from "@postroom/mail/mail-error";
import { type PushState, watchDeliveries } from "@postroom/mail/push";
import { type Finding, ok, skipped, warning } from "../finding.ts";

/** Stalwart holds an event back for up to a second. */
const EVENT_TIMEOUT_MS = 5_000;

const REMEDY =
  "Have the proxy in front of the server pass event streams unbuffered. Until then, mail waits for the next survey, " +
  "and postroom serve --interval 2 makes that soon.";

export interface PushCheck extends Disposable {
  /** Call it once a mail has been delivered, or has failed to be. */
  finding(delivered: boolean): Promise<Finding>;
}

/** Opens the agent's push stream, and resolves once it is known whether there is one. */
export async function startPushCheck(client: JmapClient): Promise<PushCheck> {
  const stop = new AbortController();
  const opened = Promise.withResolvers<{ state: PushState; error?: MailError }>();
  const announced = Promise.withResolvers<boolean>();
  let wakes = 0;
  void watchDeliveries(client, {
    signal: stop.signal,
    onState: (state, error) => opened.resolve({ state, error }),
    // The first wake is the connection's own.
    onWake: () => void (++wakes > 1 && announced.resolve(true)),
  });
  const { state, error } = await opened.promise;

  return {
    async finding(delivered) {
      if (state === "unavailable") return ok("The server has none, so the agent looks for mail every 2 seconds.");
      if (error) return warning(error.message, REMEDY);
      if (!delivered) return skipped("The stream opens, but no mail was delivered for it to announce.");
      const timeout = sleep(EVENT_TIMEOUT_MS, false, { signal: stop.signal });
      if (await Promise.race([announced.promise, timeout])) return ok("The server announces new mail.");
      return warning("The push stream opens, but did not announce a delivery.", REMEDY);
    },
    [Symbol.dispose]: () => stop.abort(),
  };
}
