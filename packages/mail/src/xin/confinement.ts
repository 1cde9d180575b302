import type { Address, EmailWith } from "../jmap/objects.ts";
import type { Attachment, SendKey } from "../sending/outgoing.ts";

export type XinCommand =
  | "messages.search"
  | "get"
  | "thread.get"
  | "attachment"
  | "reply"
  | "send"
  | "batch.modify"
  | "labels.list"
  | "labels.create";

export const SIGHT_PROPERTIES = ["threadId", "blobId", "from", "mailboxIds", "keywords"] as const;
export type Sighted = EmailWith<typeof SIGHT_PROPERTIES>;

export interface ReplyRequest {
  emailId: string;
  replyAll: boolean;
  /** Empty unless the command line gives them. */
  to: Address[];
  cc: Address[];
  bcc: Address[];
  subject?: string;
  text?: string;
  html?: string;
  attachments: Attachment[];
  identity?: string;
}

/** What one turn of the model may do through xin. */
export interface Confinement {
  commands: readonly XinCommand[];
  /** Whether local files may be read and written. */
  files: boolean;
  /** Where relative paths start. By default, the working folder. */
  folder?: string;
  /** Mail that is not seen is "not found" for every command, and is left out of searches and threads. */
  sees(email: Sighted): boolean | Promise<boolean>;
  /** Asked for each address that a command line names. */
  mayWriteTo(address: string): boolean;
  /** The email that the turn is about. A reply to it needs no look at the server. */
  answering?: string;
  /** Names a new mail to these recipients, so that a turn which runs again does not send it again. */
  sendKey?(recipients: string[]): SendKey;
  /** Takes the place of sending a reply. What it gives becomes the command's `data`. */
  reply(request: ReplyRequest): Promise<object>;
}
