import { getEmails } from "../emails.ts";
import type { JmapClient } from "../jmap/client.ts";
import type { Address, BodyPart, Identity } from "../jmap/objects.ts";
import type { Outgoing } from "./outgoing.ts";

/** The headers that a draft's other properties, or the server, write. */
const BUILT_HEADER =
  /^(from|sender|to|cc|bcc|subject|date|message-id|in-reply-to|references|mime-version|user-agent|content-.*|x-postroom-.*)$/i;
/** RFC 5322 §3.6.4, loosely: printable ASCII that cannot end the angle brackets. */
const MESSAGE_ID = /^[\x21-\x3b\x3d\x3f-\x7e]{1,900}$/;

// A NUL or half a surrogate pair makes a server refuse the whole request, with the other drafts in it.
const bodyText = (text: string) => text.toWellFormed().replaceAll("\0", "");
const oneLine = (text: string) =>
  text
    .toWellFormed()
    .replace(/[\p{Cc}\u2028\u2029]+/gu, " ")
    .trim();

// Stalwart puts an encoded word between quotes without escaping it, so a quote in a name could add an address.
const quotable = (name: string) => oneLine(name.replace(/["\\]/g, ""));

/** The content of an Email to create (RFC 8621 §4.6). No text in `outgoing` can add a header or a recipient. */
export function composeDraft(
  outgoing: Outgoing,
  { from, messageId, held }: { from: Identity; messageId: string; held: boolean },
): object {
  const { text, html, attachments = [] } = outgoing;
  const hasText = text !== undefined || html === undefined;
  const headers = Object.entries(outgoing.headers ?? {});
  return {
    from: addresses([from]),
    to: addresses(outgoing.to),
    cc: addresses(outgoing.cc),
    // Cyrus sends a Bcc header as it is, so only a draft that is never submitted has one.
    bcc: held ? addresses(outgoing.bcc) : undefined,
    subject: oneLine(outgoing.subject),
    messageId: [messageId],
    inReplyTo: messageIds(outgoing.inReplyTo),
    references: messageIds(outgoing.references),
    ...Object.fromEntries(headers.map(([name, value]) => [`header:${name}:asText`, oneLine(value)])),
    textBody: hasText ? [{ partId: "text", type: "text/plain" }] : undefined,
    htmlBody: html === undefined ? undefined : [{ partId: "html", type: "text/html" }],
    bodyValues: {
      text: hasText ? { value: bodyText(text ?? "") } : undefined,
      html: html === undefined ? undefined : { value: bodyText(html) },
    },
    attachments: orNone(
      attachments.map(({ blobId, name, type }) => ({
        blobId,
        type,
        name: name && quotable(name),
        disposition: "attachment",
      })),
    ),
  };
}

function orNone<T>(list: T[]): T[] | undefined {
  return list.length > 0 ? list : undefined;
}

function addresses(list: Address[] = []): Address[] | undefined {
  return orNone(list.map(({ name, email }) => ({ name: quotable(name ?? "") || null, email })));
}

function messageIds(ids: string[] = []): string[] | undefined {
  return orNone(ids.filter((id) => MESSAGE_ID.test(id)));
}

export function isAddress(text: string): boolean {
  return text.isWellFormed() && /^(?:[^\s\p{Cc}<>()[\],;:@"\\]+|"[^\p{Cc}<>"\\]+")@[^\s\p{Cc}<>(),;@"\\]+$/u.test(text);
}

export function recipientsOf({ to, cc = [], bcc = [] }: Pick<Outgoing, "to" | "cc" | "bcc">): string[] {
  return [...new Set([...to, ...cc, ...bcc].map(({ email }) => email))];
}

/** Reads a stored draft back. */
export async function readDraft(client: JmapClient, id: string): Promise<Outgoing | undefined> {
  const addressing = ["from", "to", "cc", "bcc", "subject", "inReplyTo", "references", "headers"] as const;
  const body = ["textBody", "htmlBody", "bodyValues", "attachments"] as const;
  const [draft] = await getEmails(client, [id], [...addressing, ...body], { fetchAllBodyValues: true });
  if (!draft) return undefined;
  const content = (parts: BodyPart[], type: string) =>
    draft.bodyValues[parts.find((part) => part.type === type)?.partId ?? ""]?.value;
  const ownHeaders = draft.headers.filter(({ name }) => !BUILT_HEADER.test(name));
  return {
    to: draft.to ?? [],
    cc: draft.cc ?? [],
    bcc: draft.bcc ?? [],
    subject: draft.subject ?? "",
    text: content(draft.textBody, "text/plain"),
    html: content(draft.htmlBody, "text/html"),
    attachments: draft.attachments.map(({ blobId, name, type }) => ({ blobId, name, type })),
    inReplyTo: draft.inReplyTo ?? [],
    references: draft.references ?? [],
    headers: Object.fromEntries(ownHeaders.map(({ name, value }) => [name, oneLine(value)])),
    identity: draft.from?.[0]?.email,
  };
}
