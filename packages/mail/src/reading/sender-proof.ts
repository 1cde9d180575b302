import type { MailSettings } from "@postroom/core/mail-settings";
import { domainOf, isPlainAddress, mailboxesIn } from "./addresses.ts";
import { MAX_SIGNATURES, type Resolver, signaturesOf, unsignedHeader, verifyDkim } from "./dkim.ts";
import { clausesOf, headerValues } from "./headers.ts";
import { HEAD_BYTES, headOf, type Mail } from "./mail.ts";
import { type AuthenticationResult, type ServerStamps, serverStamps } from "./server-stamps.ts";

export interface Proof {
  proven: boolean;
  /** A clause that can follow "because". */
  reason: string;
  /** DNS failed, and a later try may give another answer. */
  temporary?: boolean;
}

export interface ProofContext {
  /** The agent's address. */
  address: string;
  resolver?: Resolver;
}

const proven = (reason: string): Proof => ({ proven: true, reason });
const unproven = (reason: string): Proof => ({ proven: false, reason });

/** Decides whether a mail is really from the address in its From header. docs/security.md has the rules. */
export async function proveSender(mail: Mail, settings: MailSettings, context: ProofContext): Promise<Proof> {
  const address = soleAuthor(mail);
  if (address === undefined) return unproven("it does not have one From header with one plain address");
  if (hasAmbiguousHead(mail)) return unproven("its headers are malformed or too long");

  const stamps = serverStamps(mail);
  if (stamps.results.some(({ method, verdict }) => method === "dmarc" && verdict === "fail")) {
    return unproven("the server reports a DMARC failure");
  }

  const submitter = submitterOf(stamps, settings);
  if (submitter === address) return proven("that address logged in to the server to send it");

  // The other rules prove a domain, and on some servers any local account can sign as another.
  const domain = domainOf(address);
  const isOwnDomain = domain === domainOf(context.address);
  const isTrusted = isOwnDomain && settings.trust_own_domain;
  if (submitter !== undefined && !isTrusted) return unproven("another account on the server sent it");
  if (isOwnDomain && !isTrusted) {
    const missing = settings.authserv_id ? "the server shows no login by that address" : "mail.authserv_id is not set";
    return unproven(`it names the agent's own domain, ${missing}, and mail.trust_own_domain is off`);
  }

  const isStamped = settings.authserv_id !== undefined && stamps.authservId === settings.authserv_id;
  const pass = isStamped ? passFor(domain, stamps, mail) : undefined;
  if (pass) return proven(`the server reports ${pass.method}=pass for ${domain}`);

  const dkim = await verifyDkim(mail, domain, context.resolver);
  if (dkim.verified) return proven(`it has a valid DKIM signature of ${domain}`);
  const noPass = isStamped ? `the server's results do not prove ${domain}` : whyUnstamped(settings);
  return { ...unproven(`${noPass}, and ${dkim.why}`), temporary: dkim.temporary };
}

/** The address that logged in to the policy's server. Stalwart calls itself `localhost` on mail sent over JMAP. */
function submitterOf({ submission }: ServerStamps, { authserv_id }: MailSettings): string | undefined {
  const isOurs = authserv_id !== undefined && (submission?.host === authserv_id || submission?.host === "localhost");
  return isOurs ? submission?.address : undefined;
}

function whyUnstamped({ authserv_id }: MailSettings): string {
  return authserv_id
    ? `its first Authentication-Results header is not from ${authserv_id}`
    : "mail.authserv_id is not set";
}

/** The From address, if every program that reads the header must find that one and no other. */
function soleAuthor({ headers }: Mail): string | undefined {
  const [value, ...others] = headerValues(headers, "from");
  const [author, ...coauthors] = mailboxesIn(value === undefined ? [] : [value]);
  if (!value || !author || others.length > 0 || coauthors.length > 0) return undefined;

  const unquoted =
    clausesOf(value)
      ?.flat()
      .join(" ")
      .replace(/"(?:[^"\\]|\\.)*"/g, '"') ?? "";
  const written = unquoted.split(/[ \t<>,]+/).filter((word) => word.includes("@"));
  // The Kelvin sign has `k` as its lower case, and is the reason for the normalisation check.
  const isAuthor = (word: string) => word.toLowerCase() === author.address && word === word.normalize();
  const isPlain = isPlainAddress(author.address) && domainOf(author.address) !== "";
  return isPlain && written.length > 0 && written.every(isAuthor) ? author.address : undefined;
}

/** Parsers differ on a line that is neither a field nor a fold, and so on which headers a message has. */
function hasAmbiguousHead({ raw }: Mail): boolean {
  const head = headOf(raw);
  return head.length === HEAD_BYTES || /\r(?!\n)|\n(?![!-9;-~]+:|[ \t]|$)/.test(head.toString("latin1"));
}

/** The server's result that proves `domain`, if there is one. */
function passFor(domain: string, { results }: ServerStamps, { headers }: Mail): AuthenticationResult | undefined {
  const find = (method: string, property: string) =>
    results.find(
      (result) =>
        result.method === method &&
        result.verdict === "pass" &&
        domainOf(result.properties.get(property) ?? "") === domain,
    );
  const spf = find("spf", "smtp.mailfrom");
  const signatures = signaturesOf(headers);

  // Without SPF the pass rests on a signature, which survives being sent on by someone else with a header added.
  if (signatures.length > MAX_SIGNATURES) return spf;
  const wasAddedTo = signatures.some(
    ({ domain: signer, signedHeaders }) =>
      signer === domain && signedHeaders.includes("to") && unsignedHeader(headers, signedHeaders),
  );
  if (wasAddedTo) return spf;

  // Stalwart reports a signature's `i=` in place of its `d=`, without checking that the two belong together.
  const identityIsSound = signatures.every((signature) => !signature.hasIdentity || signature.domain === domain);
  const byIdentity = identityIsSound ? find("dkim", "header.i") : undefined;
  const dkim = find("dkim", "header.d") ?? (byIdentity?.properties.has("header.d") ? undefined : byIdentity);
  return find("dmarc", "header.from") ?? dkim ?? spf;
}
