import type { Policy } from "@postroom/core/policy";
import type { WaitingMail } from "@postroom/mail/intake";
import { MailError } from "@postroom/mail/mail-error";
import { type Decision, decide } from "@postroom/mail/reading/decision";
import { HEAD_BYTES, MAX_MAIL_BYTES, type Mail, readMail } from "@postroom/mail/reading/mail";
import { classify } from "../owner/classifier.ts";
import { withGrant } from "../owner/grant.ts";
import type { Desk } from "./desk.ts";

/** A message, read, and what one policy makes of it. */
export interface Examined {
  waiting: WaitingMail;
  mail: Mail;
  decision: Decision;
  policy: Policy;
}

/** Undefined if the message has been deleted meanwhile. */
export async function examine(desk: Desk, waiting: WaitingMail, lastTry: boolean): Promise<Examined | undefined> {
  const raw = await download(desk, waiting);
  return raw && examineBytes(desk, waiting, raw, lastTry);
}

export async function examineBytes(
  desk: Desk,
  waiting: WaitingMail,
  raw: Uint8Array,
  lastTry: boolean,
): Promise<Examined> {
  const { id: account, address } = desk.mailbox.account;
  const { id: emailId, receivedAt, size } = waiting;
  const mail = await readMail(raw, { account, address, emailId, receivedAt, size });
  const policy = desk.policy.current;
  const decision = await decide(mail, policy, {
    address,
    now: new Date(),
    lastTry,
    classify: (envelope) => classify(desk, envelope),
  });
  return { waiting, mail, policy, decision: withGrant(desk, emailId, mail, decision) };
}

async function download({ mailbox }: Desk, { id, blobId, size }: WaitingMail): Promise<Uint8Array | undefined> {
  try {
    return await mailbox.account.download(blobId, size > MAX_MAIL_BYTES ? HEAD_BYTES : undefined);
  } catch (error) {
    if (error instanceof MailError && !error.temporary && !(await mailbox.intake.find(id))) return undefined;
    throw error;
  }
}
