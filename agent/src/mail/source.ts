import { findContact } from "@postroom/core/contacts";
import type { Policy } from "@postroom/core/policy";
import type { WaitingMail } from "@postroom/mail/intake";
import { watchDeliveries } from "@postroom/mail/push";
import type { Source } from "../loop/loop.ts";
import type { Resident } from "../resident.ts";
import { Allowance } from "./allowance.ts";
import type { Desk } from "./desk.ts";
import { enqueueTriage } from "./triage.ts";

const INTERVAL_WITH_PUSH_MS = 30_000;
const INTERVAL_WITHOUT_PUSH_MS = 2_000;
/** Mail comes in bunches, so without push the schedule is brisk for a moment after each find. */
const BRISK = { intervalMs: 100, forMs: 3_000 };

/** Lanes that run no turn. Filing is merged into few requests, so it gains from many places. */
const PLACES: Record<string, number> = { "contacts' triage": 8, "strangers' triage": 4, filing: 256 };

export const placesIn = (lane: string): number | undefined => PLACES[lane];

/** Finds waiting mail, on push and on the schedule, and starts each message on its way. */
export class MailSource implements Source {
  readonly name = "mail survey";
  readonly #desk: Desk;
  /** Every message that is on its way, so that none is started twice. */
  readonly #held = new Set<string>();
  #released: string[] = [];
  #pushing = false;
  #foundAt = Number.NEGATIVE_INFINITY;
  #loggedAt = Number.NEGATIVE_INFINITY;

  constructor(resident: Resident) {
    this.#desk = {
      ...resident,
      allowance: new Allowance(resident),
      release: (emailId) => {
        this.#released.push(emailId);
        resident.metrics.waiting.dec();
      },
    };
  }

  intervalMs(): number {
    const chosen = this.#chosenIntervalMs;
    if (this.#pushing) return chosen ?? INTERVAL_WITH_PUSH_MS;
    const usual = chosen ?? INTERVAL_WITHOUT_PUSH_MS;
    return performance.now() - this.#foundAt < BRISK.forMs ? Math.min(usual, BRISK.intervalMs) : usual;
  }

  watch(wake: () => void, signal: AbortSignal): void {
    void watchDeliveries(this.#desk.mailbox.account.client, {
      signal,
      onWake: wake,
      onState: (state) => {
        if (this.#pushing !== (state === "connected") || state === "unavailable")
          this.#desk.log.info({ event: "push", state });
        this.#pushing = state === "connected";
      },
    });
  }

  async survey(cause: "schedule" | "event"): Promise<void> {
    const { mailbox, allowance, metrics, log } = this.#desk;
    const policy = this.#desk.policy.current;
    await mailbox.follow(policy);
    allowance.reconsider(policy);

    // Let go of filed mail only between surveys: one that is under way may still list it in the folder.
    for (const emailId of this.#released.splice(0)) this.#held.delete(emailId);
    const found = await mailbox.intake.survey(this.#held);
    for (const mail of found) {
      this.#held.add(mail.id);
      enqueueTriage(this.#desk, mail, claimsAuthority(mail, policy) ? "contacts' triage" : "strangers' triage");
    }
    metrics.waiting.inc(found.length);

    const now = performance.now();
    if (found.length > 0) this.#foundAt = now;
    const heartbeatDue =
      cause === "schedule" && now - this.#loggedAt >= (this.#chosenIntervalMs ?? INTERVAL_WITH_PUSH_MS);
    if (found.length > 0 || heartbeatDue) {
      this.#loggedAt = now;
      log.info({ event: "surveyed", found: found.length });
    }
  }

  get #chosenIntervalMs(): number | undefined {
    const seconds = this.#desk.options.intervalSeconds;
    return seconds === undefined ? undefined : seconds * 1000;
  }
}

/** An unchecked From earns a place in the shorter queue, and nothing else. */
function claimsAuthority({ from }: WaitingMail, policy: Policy): boolean {
  const address = from?.[0]?.email?.toLowerCase();
  const tier = address && findContact(policy, { scheme: "email", address })?.tier;
  return tier === "direct" || tier === "priority";
}
