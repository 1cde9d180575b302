import pLimit from "p-limit";
import type { MailAccount } from "../account.ts";
import type { EmailWith } from "../jmap/objects.ts";
import { AGENT_CHARACTERS, LARGE_MAIL_BYTES } from "./content.ts";
import { HEAD_BYTES, MAX_MAIL_BYTES, type Mail, readMail } from "./mail.ts";

type Stored = EmailWith<["blobId", "size", "receivedAt"]>;

const oneAtATime = pLimit(1);

export const isLarge = ({ size }: Pick<Stored, "size">): boolean => size > LARGE_MAIL_BYTES;

/** Downloads and reads a message for the agent. Large ones take turns, so that memory holds one at a time. */
export function fetchMail(account: MailAccount, email: Stored): Promise<Mail> {
  const fetch = async () =>
    readStored(
      account,
      email,
      await account.download(email.blobId, email.size > MAX_MAIL_BYTES ? HEAD_BYTES : undefined),
    );
  return isLarge(email) ? oneAtATime(fetch) : fetch();
}

export function readStored({ id, address }: MailAccount, email: Stored, raw: Uint8Array): Promise<Mail> {
  const { id: emailId, receivedAt, size } = email;
  return readMail(raw, { account: id, address, emailId, receivedAt, size }, AGENT_CHARACTERS);
}
