import { Readable } from "node:stream";
import { setImmediate } from "node:timers/promises";
import { domainOf } from "./addresses.ts";
import { type Header, headerValues } from "./headers.ts";
import type { Mail } from "./mail.ts";

/** Looks up a name's TXT records, and fails with the error codes of `node:dns`. */
export type Resolver = (name: string) => Promise<string[][]>;

export interface Signature {
  /** Empty if the signature names none, or several. */
  domain: string;
  hasIdentity: boolean;
  signedHeaders: string[];
}

export type DkimOutcome = { verified: true } | { verified: false; why: string; temporary?: true };

/** The headers that say what a mail asks, whom it is for and where the reply goes. */
const STEERING_HEADERS = ["From", "To", "Cc", "Reply-To", "Subject"];

/** Many signers leave these out, so only a second copy shows that one was added. */
const OFTEN_UNSIGNED_HEADERS = ["Message-ID", "Content-Type", "Content-Transfer-Encoding"];

// The verifier's time grows with the product of these, and real mail stays far below both.
export const MAX_SIGNATURES = 10;
const MAX_HEADERS = 1000;
/** The verifier copies an unfinished line again at every slice. SMTP allows 998 bytes. */
const MAX_LINE_BYTES = 2 ** 20;

const DNS_TIMEOUT_MS = 3000;
const SLICE_BYTES = 64 * 1024;

/** What a message's DKIM-Signature headers claim, unchecked. */
export function signaturesOf(headers: Header[]): Signature[] {
  return headerValues(headers, "dkim-signature").map((value) => {
    const tags = value.replace(/\s+/g, "").toLowerCase().split(";");
    const tag = (name: string) => tags.filter((text) => text.startsWith(`${name}=`)).map((text) => text.slice(2));
    return {
      domain: domainOf(tag("d").join(",")),
      hasIdentity: tag("i").length > 0,
      signedHeaders: tag("h").join(":").split(":"),
    };
  });
}

/**
 * A steering header that the signature does not cover. Whoever holds a signed mail can add one and send it on with the
 * signature intact (RFC 6376 §8.15), for instance to put the agent in Cc and themselves in Reply-To.
 */
export function unsignedHeader(headers: Header[], signedHeaders: string[]): string | undefined {
  const present = (name: string) => headerValues(headers, name.toLowerCase()).length;
  const signed = (name: string) => signedHeaders.filter((key) => key === name.toLowerCase()).length;
  return (
    STEERING_HEADERS.find((name) => present(name) > signed(name)) ??
    OFTEN_UNSIGNED_HEADERS.find((name) => present(name) > Math.max(signed(name), 1))
  );
}

/** Verifies that `domain` signed the whole body and the steering headers. DNS is asked about that domain alone. */
export async function verifyDkim(mail: Mail, domain: string, resolver = askDns): Promise<DkimOutcome> {
  const signatures = signaturesOf(mail.headers);
  if (!signatures.some((signature) => signature.domain === domain)) {
    return { verified: false, why: `it has no DKIM signature of ${domain}` };
  }
  if (signatures.length > MAX_SIGNATURES || mail.headers.length > MAX_HEADERS) {
    return { verified: false, why: `it has over ${MAX_SIGNATURES} DKIM signatures or ${MAX_HEADERS} headers` };
  }
  if (hasOverlongLine(mail.raw)) return { verified: false, why: "it has a line of over 1 MiB" };

  const { dkimVerify } = await import("mailauth/lib/dkim/verify.js");
  const { results } = await dkimVerify(Readable.from(slicesOf(mail.raw)), {
    // Expiry is judged at arrival (RFC 6376 §3.5), so a mail that has waited gets the same answer.
    curTime: new Date(mail.envelope.created_at),
    rejectRsaSha1: true,
    resolver: async (name) => {
      if (name.toLowerCase().endsWith(`._domainkey.${domain}`)) return resolver(name).catch(nameErrorAsMissing);
      throw Object.assign(new Error("another domain's key"), { code: "ENOTFOUND" });
    },
  });

  const outcomes = results
    .filter((result) => domainOf(result.signingDomain ?? "") === domain)
    .map(({ status, signingHeaders }): DkimOutcome => {
      const refuse = (why: string) => ({ verified: false, why: `its DKIM signature ${why}` }) as const;
      const unsigned = unsignedHeader(mail.headers, signingHeaders?.keys.toLowerCase().split(/:\s*/) ?? []);
      if (status.result !== "pass" && status.result !== "temperror") return refuse("does not verify");
      if (status.underSized) return refuse("covers only part of the body");
      if (unsigned) return refuse(`does not cover the ${unsigned} header`);
      if (status.result === "temperror") {
        return { verified: false, why: `DNS gave no answer for the DKIM key of ${domain}`, temporary: true };
      }
      return status.testing ? refuse("uses a key that is marked as a test") : { verified: true };
    });
  return (
    outcomes.find((outcome) => outcome.verified) ??
    outcomes.find((outcome) => "temporary" in outcome) ??
    outcomes[0] ?? { verified: false, why: "its DKIM signature is malformed" }
  );
}

function hasOverlongLine(raw: Uint8Array): boolean {
  for (let start = 0; raw.length - start > MAX_LINE_BYTES; ) {
    const lastBreak = raw.lastIndexOf(0x0a, start + MAX_LINE_BYTES);
    if (lastBreak < start) return true;
    start = lastBreak + 1;
  }
  return false;
}

/** Hashing a large body takes seconds, so other work gets the event loop between slices. */
async function* slicesOf({ buffer, byteOffset, length }: Uint8Array): AsyncGenerator<Buffer> {
  for (let start = 0; start < length; start += SLICE_BYTES) {
    if (start > 0) await setImmediate();
    yield Buffer.from(buffer, byteOffset + start, Math.min(SLICE_BYTES, length - start));
  }
}

const askDns: Resolver = async (name) => {
  const dns = await import("node:dns/promises");
  return new dns.Resolver({ timeout: DNS_TIMEOUT_MS, tries: 2 }).resolveTxt(name);
};

/** A selector that is no DNS name will never resolve, so the mail must not wait for it. */
function nameErrorAsMissing(error: NodeJS.ErrnoException): never {
  throw error.code === "EBADNAME" ? Object.assign(error, { code: "ENOTFOUND" }) : error;
}
