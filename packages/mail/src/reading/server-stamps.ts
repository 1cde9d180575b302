import { clausesOf, firstHeader, type Header } from "./headers.ts";

/** One result of an Authentication-Results header (RFC 8601), in lower case. */
export interface AuthenticationResult {
  method: string;
  verdict: string;
  /** Such as `header.from` and `smtp.mailfrom`, unquoted. */
  properties: Map<string, string>;
}

/**
 * What the topmost headers say. They are the server's only if it stamps everything that it delivers: a sender's copies
 * are kept, below the server's.
 */
export interface ServerStamps {
  authservId: string | undefined;
  results: AuthenticationResult[];
  /** Present when a user logged in to `host` to send the message as `address`. */
  submission: { host: string; address: string } | undefined;
}

// The client's EHLO text stands early in Received and can imitate any clause, so this reads from the end, where the
// server writes. ESMTPA and ESMTPSA mean an authenticated client (RFC 3848).
const AUTHENTICATED_HOP =
  /(?:^| )by ([\w.-]+) (?:\([^()]*\) )*with ESMTPS?A(?: \([^()]*\))*(?: id [\w.-]+)?(?: for <[^\s<>"]*>)? ?;[^;"<>]*$/i;
const SERVER_CLAUSES_LENGTH = 1000;

export function serverStamps({ headers }: { headers: Header[] }): ServerStamps {
  const [identity, ...clauses] = clausesOf(firstHeader(headers, "authentication-results") ?? "") ?? [];
  const authservId = identity?.[0] === undefined ? undefined : unquote(identity[0].toLowerCase());
  const results = clauses.flatMap(resultOf);
  return { authservId, results, submission: loginInReceived(headers) ?? loginInResults(authservId, results) };
}

/** RFC 8601 §2.7.4. Cyrus needs it, since its first Received is only the hop from its relay. */
function loginInResults(host: string | undefined, results: AuthenticationResult[]): ServerStamps["submission"] {
  const login = results.find(({ method }) => method === "auth");
  const address = login?.verdict === "pass" ? login.properties.get("smtp.auth") : undefined;
  return host && address?.includes("@") ? { host, address } : undefined;
}

function loginInReceived(headers: Header[]): ServerStamps["submission"] {
  const received = firstHeader(headers, "received")?.replace(/\s+/g, " ").slice(-SERVER_CLAUSES_LENGTH);
  const host = received?.match(AUTHENTICATED_HOP)?.[1];
  // A message that starts with a folded line extends the server's Return-Path, so nothing may follow the address.
  const address = firstHeader(headers, "return-path")?.match(/^<([^<>]*)>$/)?.[1] ?? "";
  return host === undefined ? undefined : { host: host.toLowerCase(), address: address.toLowerCase() };
}

function resultOf(words: string[]): AuthenticationResult[] {
  const [result, ...properties] = pairsOf(words);
  if (!result) return [];
  // Reversed, so that the first of a repeated property counts.
  return [{ method: result[0].replace(/\/\d+$/, ""), verdict: result[1], properties: new Map(properties.reverse()) }];
}

/** The `name=value` pairs among a clause's words. Spaces may stand around the sign. */
function pairsOf(words: string[]): [string, string][] {
  const pairs: [string, string][] = [];
  for (let index = 0; index < words.length; index++) {
    let pair = words[index] ?? "";
    if (!pair.includes("=") && words[index + 1]?.startsWith("=")) pair += words[++index];
    if (pair.indexOf("=") === pair.length - 1) pair += words[++index] ?? "";
    const [, name, value] = pair.toLowerCase().match(/^([\w./-]+)=(.*)$/) ?? [];
    if (name && value) pairs.push([name, unquote(value)]);
  }
  return pairs;
}

function unquote(word: string): string {
  return word.match(/^"([^"\\]*)"$/)?.[1] ?? word;
}
