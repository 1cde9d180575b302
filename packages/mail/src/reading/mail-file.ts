import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { HEAD_BYTES, idFrom, MAX_MAIL_BYTES, type Mail, readMailFrom } from "./mail.ts";

/**
 * Reads an `.eml` file. Its `message_id` comes from its content. `address` is the agent's, and by default the one that
 * the mail was delivered to. Only a file that cannot be opened is an error.
 */
export async function readMailFile(path: string, address?: string): Promise<Mail> {
  const file = await stat(path);
  if (file.size > MAX_MAIL_BYTES) {
    const head = asSent(await buffer(createReadStream(path, { end: HEAD_BYTES })));
    const id = idFrom(Buffer.concat([head, Buffer.from(String(file.size))]));
    return readMailFrom({ id, size: file.size, address }, head);
  }
  // A pipe has no size until it has been read.
  const saved = await buffer(createReadStream(path, { end: MAX_MAIL_BYTES }));
  const raw = asSent(saved);
  return readMailFrom({ id: idFrom(raw), size: saved.length, address }, raw);
}

/** Windows PowerShell's `>` and Notepad's "Unicode" write UTF-16, behind a byte-order mark. */
function withoutUtf16(saved: Buffer): Buffer {
  const encoding = { fffe: "utf-16le", feff: "utf-16be" }[saved.toString("hex", 0, 2)];
  return encoding ? Buffer.from(new TextDecoder(encoding).decode(saved)) : saved;
}

/** Undoes what saving does to a message: a byte-order mark, an mbox separator, other line ends, blank lines around it. */
function asSent(saved: Buffer): Buffer {
  const text = withoutUtf16(saved)
    .toString("latin1")
    .replace(/\r{0,2}\n|\r/g, "\r\n")
    .replace(/^(?:\xef\xbb\xbf)?\s*(?:From (?! *:).*\r\n)?/, "");
  let end = text.length;
  while (text.endsWith("\r\n", end)) end -= 2;
  return Buffer.from(`${text.slice(0, end)}\r\n`, "latin1");
}
