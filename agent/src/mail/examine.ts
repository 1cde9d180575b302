import type { Policy } from "@postroom/core/policy";
import type { WaitingMail } from "@postroom/mail/intake";
import { MailError } from "@postroom/mail/mail-error";
import { type Decision, decide } from "@postroom/mail/reading/decision";
import { fetchMail, isLarge } from "@postroom/mail/reading/fetch-mail";
import { HEAD_BYTES, type Mail } from "@postroom/mail/reading/mail";
import { classify } from "../owner/classifier.ts";
import { withGrant } from "../owner/grant.ts";
import type { Desk } from "./desk.ts";

/** A message, read, and what one policy makes of it. */
export interface Examined {
  waiting: WaitingMail;
  /** Of a large one, `raw` is only the start. */
  mail: Mail;
  decision: Decision;
  policy: Policy;
}

/** Undefined if the message has been deleted meanwhile. */
export async function examine(desk: Desk, waiting: WaitingMail, lastTry: boolean): Promise<Examined | undefined> {
  const mail = await fetchIfThere(desk, waiting);
  return mail && examineMail(desk, waiting, mail, lastTry);
}

export async function examineMail(desk: Desk, waiting: WaitingMail, mail: Mail, lastTry: boolean): Promise<Examined> {
  const { address } = desk.mailbox.account;
  const policy = desk.policy.current;
  const decision = await decide(mail, policy, {
    address,
    now: new Date(),
    lastTry,
    classify: (envelope) => classify(desk, envelope),
  });
  // Many turns run at once, and only the proof needed every byte.
  const kept = isLarge(waiting) ? { ...mail, raw: Buffer.copyBytesFrom(mail.raw, 0, HEAD_BYTES) } : mail;
  return { waiting, mail: kept, policy, decision: withGrant(desk, waiting.id, mail, decision) };
}

async function fetchIfThere({ mailbox }: Desk, waiting: WaitingMail): Promise<Mail | undefined> {
  try {
    return await fetchMail(mailbox.account, waiting);
  } catch (error) {
    if (error instanceof MailError && !error.temporary && !(await mailbox.intake.find(waiting.id))) return undefined;
    throw error;
  }
}
