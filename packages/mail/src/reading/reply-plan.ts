import { isPlainAddress, type Mailbox, reaches } from "./addresses.ts";
import { firstHeader, messageIdsIn } from "./headers.ts";
import type { Mail } from "./mail.ts";
import { singleLine } from "./visible-text.ts";

/** Ids are bare, as in JMAP. */
export interface Threading {
  inReplyTo: string | null;
  references: string[];
}

export interface ReplyPlan extends Threading {
  to: Mailbox[];
  /** Who else a reply to all goes to. */
  others: Mailbox[];
  subject: string;
}

/** A longer chain keeps its root and its latest ids, which is what mail programs thread by. */
const MAX_REFERENCES = 100;
const MAX_SUBJECT_LENGTH = 900;

/** `Re:`, with a counter or without, and what mail programs in other languages write for it. */
const REPLY_PREFIX = /^(?:re|aw|sv|antw|odp|回复|答复|回覆)(?: ?\[\d+\]| ?\(\d+\)|\^\d+)?\s?[:：]/i;

/**
 * Picks a reply's recipients and headers. Anyone but a contact is answered at the From address alone, or a stranger
 * could have the agent write to third parties. `to` is empty if the mail names no address that can be written to.
 */
export function planReply(mail: Mail, { address, isContact }: { address: string; isContact: boolean }): ReplyPlan {
  const taken = new Set<string>();
  const take = (mailboxes: Mailbox[]) =>
    mailboxes.filter((mailbox) => {
      const isNew = !taken.has(mailbox.address);
      taken.add(mailbox.address);
      return isNew && isPlainAddress(mailbox.address) && !reaches(mailbox.address, address);
    });
  const replyTo = take(isContact ? mail.replyTo : []);
  return {
    to: replyTo.length > 0 ? replyTo : take(mail.from ? [mail.from] : []),
    others: take(isContact ? [...mail.to, ...mail.cc] : []),
    subject: replySubject(mail.envelope.subject ?? ""),
    ...replyThreading({
      messageId: mail.messageId,
      inReplyTo: messageIdsIn(firstHeader(mail.headers, "in-reply-to")),
      references: messageIdsIn(firstHeader(mail.headers, "references")),
    }),
  };
}

/** The subject on one line, behind exactly one `Re:`. */
export function replySubject(subject: string): string {
  // Cyrus sends text that looks like an encoded word as it is, and the recipient would decode it (RFC 2047).
  const literal = singleLine(subject).replace(/=(?=\?[\w*-]{1,40}\?[bq]\?)/gi, "= ");
  let topic = literal.slice(0, MAX_SUBJECT_LENGTH).toWellFormed().trim();
  while (REPLY_PREFIX.test(topic)) topic = topic.replace(REPLY_PREFIX, "").trimStart();
  return `Re: ${topic}`.trim();
}

/** In-Reply-To and References for a reply to `parent`, by RFC 5322 §3.6.4. */
export function replyThreading(parent: { messageId?: string; inReplyTo: string[]; references: string[] }): Threading {
  const ancestors =
    parent.references.length === 0 && parent.inReplyTo.length === 1 ? parent.inReplyTo : parent.references;
  const chain = parent.messageId ? [...ancestors, parent.messageId] : ancestors;
  return {
    inReplyTo: parent.messageId ?? null,
    references: chain.filter((_id, index) => index === 0 || index > chain.length - MAX_REFERENCES),
  };
}
