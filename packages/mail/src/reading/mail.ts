import { hash } from "node:crypto";
import type { MessageEnvelope } from "@postroom/core/schemas";
import { formatTime } from "@postroom/core/time";
import { type Mailbox, mailboxesIn } from "./addresses.ts";
import { contentOf } from "./content.ts";
import { firstHeader, type Header, headerValues, messageIdsIn } from "./headers.ts";
import { type Attachment, type Content, headerText, parseMime } from "./mime.ts";
import { UnreadableError } from "./unreadable.ts";

/** Above the largest message that the big providers pass on, about 35 MB once encoded. */
export const MAX_MAIL_BYTES = 50 * 2 ** 20;

/** How far into a message the end of its headers is looked for. */
export const HEAD_BYTES = 256 * 2 ** 10;

/** No header block of this size is past a limit of the parser, however short its lines. */
const ALWAYS_READABLE_BYTES = 60 * 2 ** 10;

export interface Mail {
  envelope: MessageEnvelope;
  /** As claimed. Only `proveSender` says whether to believe it. */
  from: Mailbox | undefined;
  to: Mailbox[];
  cc: Mailbox[];
  replyTo: Mailbox[];
  /** The sender's own Message-ID, bare. */
  messageId: string | undefined;
  attachments: Attachment[];
  headers: Header[];
  /** Why only the headers were read, if so. */
  unreadable: string | undefined;
  raw: Uint8Array;
}

/** What the mail server says about a message. None of it is the sender's to choose. */
export interface Delivery {
  account: string;
  emailId: string;
  receivedAt: string;
  /** The agent's address. */
  address: string;
  /** The whole message's size. Over `MAX_MAIL_BYTES`, its first `HEAD_BYTES` are enough. */
  size?: number;
}

interface Origin {
  id: string;
  size: number;
  address: string | undefined;
  receivedAt?: string;
}

/** Reads a message from the mail server. Any bytes give a result. Text past `maxCharacters` is left out. */
export function readMail(raw: Uint8Array, delivery: Delivery, maxCharacters?: number): Promise<Mail> {
  const { account, emailId, receivedAt, address, size = raw.length } = delivery;
  return readMailFrom({ id: messageIdOf(account, emailId), size, address, receivedAt }, raw, maxCharacters);
}

/** The envelope's `message_id` for a message on a server. */
export function messageIdOf(account: string, emailId: string): string {
  return idFrom(JSON.stringify([account, emailId]));
}

export function idFrom(identity: string | Uint8Array): string {
  return `msg_${hash("sha256", identity).slice(0, 32)}`;
}

export async function readMailFrom(origin: Origin, raw: Uint8Array, maxCharacters?: number): Promise<Mail> {
  const { headers, text, attachments, unreadable } = await readContent(raw, origin.size, maxCharacters);
  const mailboxes = (key: string) => mailboxesIn(headerValues(headers, key));
  const [from] = mailboxes("from");
  const to = mailboxes("to");
  const [messageId] = messageIdsIn(firstHeader(headers, "message-id"));
  const recipient = origin.address ?? (mailboxes("delivered-to")[0] ?? to[0])?.address ?? "";

  // Routing reads `declared_urgency` and the scores in `metadata`, so no header is copied into them.
  const envelope: MessageEnvelope = {
    message_id: origin.id,
    created_at: firstTime([origin.receivedAt, firstHeader(headers, "date"), receivedTime(headers)]),
    from: { scheme: "email", address: from?.address ?? "" },
    to: { scheme: "email", address: recipient.toLowerCase() },
    channel: "email",
    subject: headerText(headers, "subject"),
    body: text,
    attachments: attachments.map((attachment) => ({ ...attachment })),
    declared_urgency: "normal",
    metadata: {},
  };
  const [cc, replyTo] = [mailboxes("cc"), mailboxes("reply-to")];
  return { envelope, from, to, cc, replyTo, messageId, attachments, headers, unreadable, raw };
}

/** The bytes before the first empty line. */
export function headOf(raw: Uint8Array): Buffer {
  const start = Buffer.from(raw.buffer, raw.byteOffset, Math.min(raw.length, HEAD_BYTES));
  const end = start.toString("latin1").search(/\r?\n\r?\n/);
  return end < 0 ? start : start.subarray(0, end);
}

async function readContent(
  raw: Uint8Array,
  size: number,
  maxCharacters?: number,
): Promise<Content & { unreadable?: string }> {
  if (size > MAX_MAIL_BYTES) {
    const mebibytes = (bytes: number) => `${Math.ceil(bytes / 2 ** 20)} MiB`;
    return readHeadersOnly(raw, `its ${mebibytes(size)} are over the limit of ${mebibytes(MAX_MAIL_BYTES)}`);
  }
  try {
    return await contentOf(raw, maxCharacters);
  } catch (error) {
    if (!(error instanceof UnreadableError)) throw error;
    return readHeadersOnly(raw, error.message);
  }
}

async function readHeadersOnly(raw: Uint8Array, unreadable: string) {
  const { headers } = await parseMime(headOf(raw).subarray(0, ALWAYS_READABLE_BYTES));
  return { headers, text: "", attachments: [], unreadable };
}

function receivedTime(headers: Header[]): string | undefined {
  return firstHeader(headers, "received")?.split(";").at(-1);
}

/** The first of these that is a time. A file with none gets the epoch, so that it reads the same on every run. */
function firstTime(candidates: (string | undefined)[]): string {
  const times = candidates.map((text) => Date.parse(text ?? ""));
  return formatTime(times.find((time) => time >= 0 && time < Date.UTC(10_000, 0)) ?? 0);
}
