import PostalMime from "postal-mime";
import { AUTHSERV_ID, type Delivery } from "./mail-server.ts";

/** Adds what a receiving server reports about mail from outside (RFC 8601), and settles the envelope sender. */
export async function stampOutsideMail(raw: Buffer, delivery: Delivery): Promise<{ message: Buffer; from: string }> {
  const author = (await PostalMime.parse(raw)).from?.address ?? "";
  const from = delivery.from ?? author;
  const spf = `spf=${delivery.proof} smtp.mailfrom=${domainOf(from)}`;
  const dmarc = `dmarc=${delivery.proof} header.from=${domainOf(author)}`;
  return { message: stamp(raw, `${spf}; ${dmarc}`, "outside.test ([192.0.2.25])", "ESMTP"), from };
}

/** Adds what a submission server reports about mail from a signed-in user (RFC 8601 §2.7.4, RFC 3848). */
export function stampSubmission(raw: Buffer, user: string): Buffer {
  return stamp(raw, `auth=pass smtp.auth=${user}`, "localhost ([127.0.0.1])", "ESMTPA");
}

function stamp(raw: Buffer, results: string, client: string, protocol: string): Buffer {
  const headers = [
    `Authentication-Results: ${AUTHSERV_ID}; ${results}\r\n`,
    `Received: from ${client}\r\n\tby ${AUTHSERV_ID} with ${protocol}; ${new Date().toUTCString()}\r\n`,
  ];
  return Buffer.concat([Buffer.from(headers.join("")), raw]);
}

function domainOf(address: string): string {
  return /@([\w.-]+)$/.exec(address)?.[1] ?? "unknown.invalid";
}
