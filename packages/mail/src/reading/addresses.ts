import { domainToASCII } from "node:url";
import { addressParser, type Mailbox as ParsedMailbox } from "postal-mime";
import { singleLine } from "./visible-text.ts";

export interface Mailbox {
  name: string;
  /** In lower case. */
  address: string;
}

/** RFC 5321 §4.5.3.1.3 */
const MAX_ADDRESS_LENGTH = 254;
const PLAIN_ADDRESS = /^[\p{L}\p{N}\p{M}.!#$%&'*+/=?^_`{|}~-]+@[\p{L}\p{N}\p{M}._-]+$/u;

/** The mailboxes in address fields, with groups opened. */
export function mailboxesIn(values: string[]): Mailbox[] {
  return values
    .flatMap((value) => addressParser(value, { flatten: true }))
    .filter((entry): entry is ParsedMailbox => Boolean(entry.address))
    .map(({ name, address }) => ({ name: singleLine(name), address: singleLine(address).toLowerCase() }));
}

/** Whether an address needs no quoting, and so means the same to every program and can be written anywhere. */
export function isPlainAddress(address: string): boolean {
  return address.length <= MAX_ADDRESS_LENGTH && PLAIN_ADDRESS.test(address);
}

/** The domain of an address, or a bare domain, in the form that DNS knows. It is empty if there is none. */
export function domainOf(address: string): string {
  const domain = address.slice(address.lastIndexOf("@") + 1);
  // A URL's host ends at `/` or `#` and may hold escapes, so only a plain name is converted.
  return isPlainAddress(`x@${domain}`) ? domainToASCII(domain) : "";
}

/** Whether mail to `address` reaches `own`: the same address, or one with a `+tag` (RFC 5233). */
export function reaches(address: string, own: string): boolean {
  const localPart = (whole: string) => whole.slice(0, whole.lastIndexOf("@")).toLowerCase();
  return own !== "" && domainOf(address) === domainOf(own) && `${localPart(address)}+`.startsWith(`${localPart(own)}+`);
}
