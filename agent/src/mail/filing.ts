import type { WaitingMail } from "@postroom/mail/intake";
import type { Decision } from "@postroom/mail/reading/decision";
import { messageIdOf } from "@postroom/mail/reading/mail";
import type { Desk } from "./desk.ts";
import { retrying } from "./retrying.ts";

export type Folder = NonNullable<Decision["folder"]>;

export const messageIdFor = (desk: Desk, mail: WaitingMail): string => messageIdOf(desk.mailbox.account.id, mail.id);

/** The last step: moves the message out of the folder that is surveyed. Its receipts are written by now. */
export function file(desk: Desk, mail: WaitingMail, folder: Folder): void {
  const messageId = messageIdFor(desk, mail);
  const move = async () => {
    await desk.mailbox.intake.file(mail.id, folder);
    desk.release(mail.id);
    desk.metrics.filed.inc({ folder });
    desk.log.info({ event: "filed", message_id: messageId, folder });
    return undefined;
  };
  // The message stays held, so it is left alone until the next start.
  const giveUp = (reason: string) =>
    desk.owner.tell({ kind: "failed", messageId, text: `A message could not be moved to ${folder}. ${reason}` });
  desk.loop.finish({ conversation: `filing/${mail.id}`, lane: "filing", run: retrying(desk, messageId, move, giveUp) });
}

/** Ends a recorded message's way in Failed, and tells the owner why. */
export function fail(desk: Desk, mail: WaitingMail, detail: string, reason: string): void {
  const messageId = messageIdFor(desk, mail);
  desk.ledger.transaction(() => {
    desk.ledger.appendReceipt(messageId, { state: "failed", detail, facts: { reason } });
    desk.owner.tell({ kind: "failed", messageId, text: `A message was filed in Failed. ${reason}` });
  });
  file(desk, mail, "Failed");
}
