import type { MailAccount } from "@postroom/mail/account";
import { notBefore, searchEmails } from "@postroom/mail/emails";
import type { EmailWith } from "@postroom/mail/jmap/objects";
import { firstHeader, type Header } from "@postroom/mail/reading/headers";
import { headersOf } from "./probe.ts";

/** Older mail may have been imported from another server, with that server's stamps. */
const RECENT_MS = 7 * 24 * 60 * 60 * 1000;
const LOOKED_AT = 50;

const PROPERTIES = ["blobId", "size", "receivedAt", "from", "headers"] as const;

export interface RecentMail extends Omit<EmailWith<typeof PROPERTIES>, "headers"> {
  headers: Header[];
}

/** The latest mail that was delivered to the account, newest first. Drafts and sent copies have no Received header. */
export async function recentMail({ client }: MailAccount): Promise<RecentMail[]> {
  const since = Date.now() - RECENT_MS;
  const search = { filter: notBefore(new Date(since)), newestFirst: true, limit: LOOKED_AT };
  const { emails } = await searchEmails(client, search, PROPERTIES);
  return emails
    .map((email) => ({ ...email, headers: headersOf(email) }))
    .filter(({ headers, receivedAt }) => firstHeader(headers, "received") && Date.parse(receivedAt) >= since);
}
