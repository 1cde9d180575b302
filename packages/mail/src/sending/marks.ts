// What the outbox writes on the server. Later releases must read all of it.
import { hash } from "node:crypto";
import type { Email } from "../jmap/objects.ts";

/** A fixed few, because Stalwart and Cyrus each allow only about a hundred different keywords. */
export const KEYWORD = {
  /** On a draft of ours, until its outcome has been recorded. */
  open: "postroom-open",
  /** On an open draft that waits for approval. */
  held: "postroom-held",
  /** On an open draft whose submission has run to its end, with whatever result. */
  tried: "postroom-tried",
  /** On an email whose reply has been sent. */
  replied: "postroom-replied",
  /** On the sent copy of a mail that was sent under a name. */
  named: "postroom-named",
  /** On a draft that is made only to change the state of the account, and destroyed at once. */
  fence: "postroom-fence",
} as const;

/** A tag is the part of an outgoing Message-ID before the @. It depends on the key alone, never on the text. */
function tag(...parts: string[]): string {
  return `postroom.${hash("sha256", JSON.stringify(parts)).slice(0, 32)}`;
}

/** Made from the blob's id, because Stalwart changes an email's own id when it merges threads. */
export function replyTag(original: Pick<Email, "blobId">): string {
  return tag("reply", original.blobId);
}

export function nameTag(accountId: string, name: string): string {
  return tag("name", accountId, name);
}

export function tagOf(email: Pick<Email, "messageId">): string {
  return email.messageId?.[0]?.split("@")[0] ?? "";
}

export function isOwnKeyword(keyword: string): boolean {
  return keyword.startsWith("postroom-");
}
