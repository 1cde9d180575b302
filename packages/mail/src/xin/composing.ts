// What `send` and `reply` share.
import { basename } from "node:path";
import type { Command } from "commander";
import type { Address, UploadedBlob } from "../jmap/objects.ts";
import { MailError } from "../mail-error.ts";
import { isAddress } from "../sending/draft.ts";
import type { Attachment, SendState } from "../sending/outgoing.ts";
import { repeatable } from "./definition.ts";
import type { Scope } from "./scope.ts";

export interface ComposeFlags {
  to?: string[];
  cc?: string[];
  bcc?: string[];
  text?: string;
  bodyHtml?: string;
  attach?: string[];
  identity?: string;
}

export function declareComposeFlags(command: Command): void {
  command
    .addOption(repeatable("--cc <address>", "a recipient in Cc; repeatable"))
    .addOption(repeatable("--bcc <address>", "a recipient in Bcc; repeatable"))
    .option("--text <text>", "the plain text, or @file")
    .option("--body-html <html>", "the HTML, or @file")
    .addOption(repeatable("--attach <path>", "a file to attach; repeatable"))
    .option("--identity <id|email>", "the identity to send as");
}

/** Reads the flags, and uploads the attachments once all else has been found in order. */
export async function compose(scope: Scope, flags: ComposeFlags) {
  const { attach = [], identity } = flags;
  const recipients = {
    to: await addresses(scope, "--to", flags.to),
    cc: await addresses(scope, "--cc", flags.cc),
    bcc: await addresses(scope, "--bcc", flags.bcc),
  };
  const text = flags.text && (await scope.text("--text", flags.text));
  const html = flags.bodyHtml && (await scope.text("--body-html", flags.bodyHtml));
  if (text === undefined && html === undefined && attach.length === 0) {
    throw new MailError("usage", "The mail has no content. Give --text, --body-html or --attach.");
  }
  if (scope.account.identity(identity).email !== scope.account.address && scope.confinement) {
    throw new MailError("forbidden", `--identity is not allowed: this turn writes as ${scope.account.address}.`);
  }
  const attachments: (Attachment & UploadedBlob)[] = [];
  for (const path of attach) {
    const content = await scope.readFile("--attach", path);
    const { default: mime } = await import("mime/lite");
    const blob = await scope.account.upload(content, mime.getType(path) ?? "application/octet-stream");
    attachments.push({ ...blob, name: basename(path) });
  }
  return { ...recipients, text, html, attachments, identity };
}

async function addresses(scope: Scope, flag: string, values: string[] = []): Promise<Address[]> {
  const found: Address[] = [];
  for (const value of values) {
    const { addressParser } = await import("postal-mime");
    const parsed = addressParser(value, { flatten: true }).map(({ name, address = "" }) => ({ name, email: address }));
    // The parser takes the second of two addresses with only a space between them for a name.
    const unclear = parsed.some(({ name, email }) => !isAddress(email) || (name.includes("@") && !value.includes("<")));
    if (parsed.length === 0 || unclear) {
      const forms = 'Write ada@example.com or "Ada <ada@example.com>", with commas between several.';
      throw new MailError("usage", `${flag}: ${JSON.stringify(value)} is not an email address. ${forms}`);
    }
    found.push(...parsed);
  }
  const refused = found.find(({ email }) => scope.confinement && !scope.confinement.mayWriteTo(email));
  if (refused) throw new MailError("forbidden", `${flag} is not allowed: this turn may not write to ${refused.email}.`);
  return found;
}

/** `repeated` is the warning for a mail that an earlier call has sent. */
export function sendResult(state: SendState, attachments: UploadedBlob[], repeated: string) {
  if (state.status === "deferred") {
    throw new MailError("not-sent", `Nothing was sent. Try again later: ${state.reason}`, { temporary: true });
  }
  if (state.status === "uncertain") throw new MailError("not-sent", state.reason);
  if (state.status !== "sent")
    throw new MailError("not-sent", `Nothing was sent. ${"reason" in state ? state.reason : ""}`);
  const warnings = Object.entries(state.refused ?? {}).map(([address, reply]) => `Not sent to ${address}: ${reply}`);
  if (state.already) warnings.push(repeated);
  const data = {
    draft: { emailId: state.emailId ?? null, threadId: state.threadId ?? null },
    submission: state.submission ?? { id: null, sendAt: null },
    uploaded: attachments.map(({ blobId, type, size }) => ({ blobId, type, size })),
    alreadySent: state.already,
  };
  return { data, meta: warnings.length > 0 ? { warnings } : {} };
}
