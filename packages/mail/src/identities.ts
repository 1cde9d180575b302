import type { Identity } from "./jmap/objects.ts";
import { MailError } from "./mail-error.ts";

/** Picks the identity with this id or address, or else the login's own, or else the first. */
export function chooseIdentity(identities: Identity[], username: string, wanted?: string): Identity {
  const owning = (address: string) => {
    const lower = address.toLowerCase();
    const exact = identities.find(({ email }) => email.toLowerCase() === lower);
    // RFC 8621 §6: "*@domain" stands for every address of the domain.
    const wildcard = identities.find(({ email }) => email.toLowerCase() === lower.replace(/^.*@/, "*@"));
    return exact ?? (wildcard && { ...wildcard, email: address });
  };
  const identity = wanted
    ? (owning(wanted) ?? identities.find(({ id }) => id === wanted))
    : (owning(username) ?? identities.find(({ email }) => !email.startsWith("*@")));
  if (identity) return identity;
  const offered = identities.map(({ email }) => email).join(", ") || "none";
  throw new MailError("config", `The account cannot send as ${wanted ?? username}. Its identities are: ${offered}.`);
}
