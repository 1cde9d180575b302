import { addDispatch, type Dispatch } from "@postroom/ledger/dispatches";
import { nameTag } from "@postroom/mail/sending/marks";
import type { Resident } from "../resident.ts";

/** A mail to the owner. It goes to the address that the policy has when it is sent. */
export interface Letter {
  subject: string;
  text: string;
  html?: string;
}

const HEALTH_PART = "owner's address";

/** RFC 3834, and Exchange's own word for it. */
const NO_AUTOMATIC_ANSWER = { "Auto-Submitted": "auto-generated", "X-Auto-Response-Suppress": "All" };

export const dispatchOf = (name: string, since: number, letter: Letter): Dispatch => ({
  channel: "mail",
  name,
  since,
  content: JSON.stringify(letter),
});

/** Stores a dispatch for its courier. With `guarded`, whatever comes back of it by mail causes no notice. */
export function queueDispatch(
  { ledger, mailbox }: Resident,
  dispatch: Dispatch,
  { guarded }: { guarded: boolean },
): void {
  addDispatch(ledger.store, dispatch, guarded ? nameTag(mailbox.account.id, dispatch.name) : null);
}

/** Throws if the letter should be tried again. */
export async function sendLetter({ mailbox, policy, health, log }: Resident, dispatch: Dispatch): Promise<void> {
  const { owner } = policy.current;
  if (!owner) return;
  const { name, since, content } = dispatch;
  const letter: Letter = JSON.parse(content);
  const outgoing = { ...letter, to: [{ email: owner }], headers: NO_AUTOMATIC_ANSWER };
  const state = await mailbox.account.outbox.send({ name, since: new Date(since) }, outgoing);
  if (state.status === "sent") {
    health.recover(HEALTH_PART);
    log.info({ event: "dispatched", channel: "mail", name, already: state.already });
  } else if (state.status === "refused") {
    // Health tells of one outage once, so the notice of this refusal cannot cause another.
    health.fail(HEALTH_PART, `The mail server refuses mail to the owner. ${state.reason}`);
  } else if (state.status === "uncertain") {
    log.error({ event: "dispatch-uncertain", name, text: state.reason });
  } else {
    throw new Error(`The mail server refuses it for now. ${"reason" in state ? state.reason : ""}`);
  }
}
