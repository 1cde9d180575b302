// What the outbox writes on the server. Later releases must read all of it.
import { hash } from "node:crypto";
import type { Email } from "../jmap/objects.ts";

/** A fixed few, because Stalwart and Cyrus each allow only about a hundred different keywords. */
export const KEYWORD = {
  /** On a draft of ours, until its outcome has been recorded. */
  open: "postroom-open",
  /** On an open draft that waits for approval. */
  held: "postroom-held",
  /** On an open draft that the server refused for now. */
  deferred: "postroom-deferred",
  /** On an email whose reply has been sent. */
  replied: "postroom-replied",
  /** On the sent copy of a mail that was sent under a name. */
  named: "postroom-named",
  /** On an open draft that is no mail, but a marker: the request that it names has run to its end. */
  marker: "postroom-marker",
} as const;

/**
 * Names the request that made a draft. Cyrus derives an email's id from its bytes, so this also keeps two attempts with
 * the same text apart.
 */
export const REQUEST_HEADER = "header:X-Postroom-Request:asText";

/** A marker's content. It is destroyed by the next round of sending, if not by its own. */
export function marker(draftsId: string, requestId: string): object {
  return {
    mailboxIds: { [draftsId]: true },
    keywords: { $draft: true, $seen: true, [KEYWORD.open]: true, [KEYWORD.marker]: true },
    [REQUEST_HEADER]: requestId,
    subject: "A marker that Postroom will remove",
    textBody: [{ partId: "text", type: "text/plain" }],
    bodyValues: { text: { value: "" } },
  };
}

/** A tag is the part of an outgoing Message-ID before the @. It depends on the key alone, never on the text. */
function tag(...parts: string[]): string {
  return `postroom.${hash("sha256", JSON.stringify(parts)).slice(0, 32)}`;
}

/** Made from the blob's id, because Stalwart changes an email's own id when it merges threads. */
export function replyTag(original: Pick<Email, "blobId">): string {
  return tag("reply", original.blobId);
}

/** Begins the name of a mail that the account sends to itself as a test. Its tag says so. */
export const PROBE_NAME = "probe/";
const PROBE_SUFFIX = ".probe";

export function nameTag(accountId: string, name: string): string {
  return tag("name", accountId, name) + (name.startsWith(PROBE_NAME) ? PROBE_SUFFIX : "");
}

/** Any sender can write such a Message-ID, so this proves nothing. */
export function looksLikeProbe(email: Pick<Email, "messageId">): boolean {
  return tagOf(email).startsWith("postroom.") && tagOf(email).endsWith(PROBE_SUFFIX);
}

export function tagOf(email: Pick<Email, "messageId">): string {
  return email.messageId?.[0]?.split("@")[0] ?? "";
}

export function isOwnKeyword(keyword: string): boolean {
  return keyword.startsWith("postroom-");
}
