export interface EmailAddress {
  name?: string | null;
  email: string;
}

/** A JMAP Email (RFC 8621 §4.1), with its first text part as `text`. */
export interface Email {
  id: string;
  blobId: string;
  threadId: string;
  mailboxIds: Record<string, boolean>;
  keywords: Record<string, boolean>;
  messageId: string[] | null;
  inReplyTo: string[] | null;
  references: string[] | null;
  from: EmailAddress[] | null;
  to: EmailAddress[] | null;
  cc: EmailAddress[] | null;
  subject: string | null;
  receivedAt: string;
  headers: { name: string; value: string }[];
  attachments: { blobId: string; name: string | null; type: string; size: number }[];
  text: string;
}

export interface Draft {
  to: string | string[];
  cc?: string | string[];
  /** The From header, which may be anyone's. The envelope sender stays the account's own address. */
  from?: string;
  replyTo?: string;
  subject?: string;
  text?: string;
  html?: string;
  headers?: Record<string, string>;
  inReplyTo?: Pick<Email, "messageId" | "references" | "subject">;
  /** By default the server makes one. */
  messageId?: string;
  receivedAt?: Date;
}

/** What `Email/get` must be asked for `toEmail`. */
export const EMAIL_QUERY = {
  properties: [
    ...["id", "blobId", "threadId", "mailboxIds", "keywords", "messageId", "inReplyTo", "references"],
    ...["from", "to", "cc", "subject", "receivedAt", "headers", "attachments", "textBody", "bodyValues"],
  ],
  fetchTextBodyValues: true,
};

export interface FetchedEmail extends Omit<Email, "text"> {
  textBody: { partId: string }[];
  bodyValues: Record<string, { value: string }>;
}

export function toEmail({ textBody, bodyValues, ...email }: FetchedEmail): Email {
  return { ...email, text: bodyValues[textBody[0]?.partId ?? ""]?.value ?? "" };
}

/** The object that `Email/set` creates a draft from. */
export function toEmailCreation(draft: Draft & { from: string }, mailboxId: string): object {
  const { inReplyTo: parent, html, text = html === undefined ? "Hello." : undefined } = draft;
  const headers = Object.entries(draft.headers ?? {}).map(([name, value]) => [`header:${name}`, ` ${value}`]);
  return {
    mailboxIds: { [mailboxId]: true },
    from: addresses(draft.from),
    to: addresses(draft.to),
    cc: addresses(draft.cc),
    replyTo: addresses(draft.replyTo),
    subject: draft.subject ?? (parent ? `Re: ${parent.subject?.replace(/^Re: /, "")}` : "A question"),
    messageId: draft.messageId ? [draft.messageId] : undefined,
    inReplyTo: parent?.messageId,
    references: parent && [...(parent.references ?? []), ...(parent.messageId ?? [])],
    receivedAt: draft.receivedAt?.toISOString().replace(/\.\d+Z$/, "Z"),
    ...Object.fromEntries(headers),
    textBody: text === undefined ? undefined : [{ partId: "text", type: "text/plain" }],
    htmlBody: html === undefined ? undefined : [{ partId: "html", type: "text/html" }],
    bodyValues: {
      text: text === undefined ? undefined : { value: text },
      html: html === undefined ? undefined : { value: html },
    },
  };
}

export function addresses(list: string | string[] | undefined): EmailAddress[] | undefined {
  return list === undefined ? undefined : [list].flat().map((email) => ({ email }));
}
