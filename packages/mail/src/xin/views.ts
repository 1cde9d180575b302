// Emails in the shapes of xin's JSON.
import type { BodyPart, EmailWith } from "../jmap/objects.ts";
import type { Scope } from "./scope.ts";

export const DEFAULT_BODY_BYTES = 256 * 1024;

const COMMON = ["threadId", "receivedAt", "subject", "from", "to", "mailboxIds", "keywords"] as const;
export const SUMMARY = [...COMMON, "preview", "hasAttachment"] as const;
export const METADATA = [...SUMMARY, "cc", "bcc"] as const;
export const FULL = [...METADATA, "blobId", "size", "textBody", "htmlBody", "bodyValues", "attachments"] as const;

function common(email: EmailWith<typeof SUMMARY>) {
  const { id, threadId, receivedAt, subject, from, to, hasAttachment, mailboxIds, keywords } = email;
  return { emailId: id, threadId, receivedAt, subject, from, to, hasAttachment, mailboxIds, keywords };
}

// A server's preview can hold text that HTML hides from people, so a model is shown none.
function preview(scope: Scope, email: { preview: string }): string | null {
  return scope.confinement ? null : email.preview;
}

export function summaryView(scope: Scope, email: EmailWith<typeof SUMMARY>) {
  return { ...common(email), snippet: preview(scope, email), unread: !("$seen" in email.keywords) };
}

export function metadataView(scope: Scope, email: EmailWith<typeof METADATA>) {
  return { ...common(email), cc: email.cc, bcc: email.bcc, preview: preview(scope, email) };
}

/** The arguments of Email/get that `fullView` needs. */
export function bodyOptions(scope: Scope, maxBodyValueBytes: number): object {
  return scope.confinement ? {} : { fetchTextBodyValues: true, fetchHTMLBodyValues: true, maxBodyValueBytes };
}

export async function fullView(scope: Scope, email: EmailWith<typeof FULL>, maxBytes: number) {
  const text = scope.confinement ? await readableText(scope, email, maxBytes) : joined(email, email.textBody);
  const html = scope.confinement ? undefined : joined(email, email.htmlBody);
  const metaOf = (part?: BodyText) =>
    part ? { isTruncated: part.isTruncated, isEncodingProblem: part.isEncodingProblem } : null;
  const view = {
    email: metadataView(scope, email),
    body: { text: text?.value ?? null, html: html?.value ?? null, textMeta: metaOf(text), htmlMeta: metaOf(html) },
    attachments: email.attachments.map(({ blobId, name, type, size, disposition }) => {
      return { emailId: email.id, blobId, name, type, size, disposition };
    }),
    raw: null,
  };
  const warnings = Object.entries({ text, html })
    .filter(([, part]) => part?.isTruncated)
    .map(([name]) => `body.${name} truncated (maxBodyValueBytes=${maxBytes})`);
  return { view, warnings };
}

interface BodyText {
  value: string;
  isTruncated: boolean;
  isEncodingProblem: boolean;
}

/** A body comes in several parts when pictures are set into it. */
function joined({ bodyValues }: EmailWith<["bodyValues"]>, parts: BodyPart[]): BodyText | undefined {
  const values = parts.flatMap(({ partId }) => bodyValues[partId ?? ""] ?? []);
  if (values.length === 0) return undefined;
  return {
    value: values.map(({ value }) => value).join("\n"),
    isTruncated: values.some((part) => part.isTruncated),
    isEncodingProblem: values.some((part) => part.isEncodingProblem),
  };
}

/** The text that the agent would show the model, had this mail just come. */
async function readableText(scope: Scope, email: EmailWith<typeof FULL>, maxBytes: number): Promise<BodyText> {
  const { fetchMail } = await import("../reading/fetch-mail.ts");
  const mail = await fetchMail(scope.account, email);
  return { ...truncated(mail.envelope.body ?? "", maxBytes), isEncodingProblem: mail.unreadable !== undefined };
}

export function truncated(text: string, maxBytes: number): { value: string; isTruncated: boolean } {
  const { read } = new TextEncoder().encodeInto(text, new Uint8Array(Math.min(maxBytes, 3 * text.length)));
  return { value: text.slice(0, read), isTruncated: read < text.length };
}
