import type { Address } from "../jmap/objects.ts";

/** What is sent at most once: the reply to an email, or the mail that the caller knows by a name. */
export type SendKey =
  | { replyTo: string }
  | {
      name: string;
      /** Nothing can have been sent under this name earlier. It bounds the search of sent mail. */
      since: Date;
    };

export interface Attachment {
  blobId: string;
  name: string | null;
  type: string;
}

export interface Outgoing {
  to: Address[];
  cc?: Address[];
  bcc?: Address[];
  subject: string;
  text?: string;
  html?: string;
  attachments?: Attachment[];
  /** Message ids are bare, without angle brackets. */
  inReplyTo?: string[];
  references?: string[];
  headers?: Record<string, string>;
  /** An identity's id or address. By default, the account's address. */
  identity?: string;
}

export interface Sent {
  status: "sent";
  messageId: string;
  /** True if an earlier call sent it, and this one sent nothing. */
  already: boolean;
  emailId?: string;
  threadId?: string;
  submission?: { id: string; sendAt: string | null };
  /** The server's words for each recipient that it refused while it took the others. */
  refused?: Record<string, string>;
}

export type SendState =
  | { status: "unsent" }
  | Sent
  /** A draft waits for approval. */
  | { status: "held"; emailId: string }
  /** The server refused it for now. The draft is kept, if one could be stored. */
  | { status: "deferred"; emailId?: string; reason: string }
  /** The server refused it for good. */
  | { status: "refused"; reason: string }
  /** The server broke off in the middle of the send, and nothing shows whether the mail left. It is not sent again. */
  | { status: "uncertain"; emailId: string; reason: string };
