import { chunks } from "./batching.ts";
import type { JmapClient } from "./jmap/client.ts";
import { type Email, type EmailWith, type Filter, type Patch, utcDate } from "./jmap/objects.ts";
import { type MailError, methodError } from "./mail-error.ts";

const IDS_A_PAGE = 5_000;
/** A request for more emails than this takes long enough to hold up a reply that waits behind it. */
const BULKY_EMAILS = 100;

type Properties = readonly (keyof Email)[];

export interface Search {
  filter: Filter;
  /** Without a limit, every match is given. */
  limit?: number;
  position?: number;
  newestFirst?: boolean;
}

export interface Changes {
  mailboxIds: { added: string[]; removed: string[] };
  keywords: { added: string[]; removed: string[] };
}

/**
 * Matches mail of that time or later. Stalwart answers `after` from an index that lags delivery, and so would miss the
 * newest mail. This form lets mail that is not yet indexed through, whatever its age.
 */
export function notBefore(date: Date): Filter {
  return { operator: "NOT", conditions: [{ before: utcDate(date) }] };
}

export function allOf(...conditions: Filter[]): Filter {
  return { operator: "AND", conditions };
}

export async function searchIds(
  client: JmapClient,
  { filter, limit = Number.POSITIVE_INFINITY, position = 0, newestFirst }: Search,
): Promise<{ ids: string[]; more: boolean }> {
  const sort = newestFirst ? [{ property: "receivedAt", isAscending: false }] : undefined;
  const ids: string[] = [];
  for (;;) {
    const page = { position: position + ids.length, limit: Math.min(limit - ids.length, IDS_A_PAGE) };
    const { query } = await client.call({ query: ["Email/query", { filter, sort, calculateTotal: true, ...page }] });
    ids.push(...query.ids);
    const more = query.ids.length > 0 && position + ids.length < (query.total ?? Number.POSITIVE_INFINITY);
    if (!more || ids.length >= limit) return { ids, more };
  }
}

export async function searchEmails<const P extends Properties>(
  client: JmapClient,
  search: Search,
  properties: P,
): Promise<{ emails: EmailWith<P>[]; more: boolean }> {
  const { ids, more } = await searchIds(client, search);
  return { emails: await getEmails(client, ids, properties), more };
}

/** Gives those of the emails that exist, in the order asked for. */
export async function getEmails<const P extends Properties>(
  client: JmapClient,
  ids: readonly string[],
  properties: P,
  options: object = {},
): Promise<EmailWith<P>[]> {
  const emails: EmailWith<P>[] = [];
  for (const some of chunks([...new Set(ids)], client.limits.maxObjectsInGet)) {
    const args = { ids: some, properties: [...new Set(["id", ...properties])], ...options };
    const { get } = await client.call({ get: ["Email/get", args] }, { bulky: some.length > BULKY_EMAILS });
    emails.push(...inOrderOf(some, get.list));
  }
  return emails;
}

// RFC 8620 §5.1 lets a server answer in any order.
function inOrderOf(ids: string[], list: Email[]): Email[] {
  const byId = new Map(list.map((email) => [email.id, email]));
  return ids.flatMap((id) => byId.get(id) ?? []);
}

export function patchFor({ mailboxIds, keywords }: Partial<Changes>): Patch {
  const entries = (property: string, names: string[] | undefined, value: true | null) =>
    // A patch's keys are JSON Pointers (RFC 6901).
    (names ?? []).map((name) => [`${property}/${name.replaceAll("~", "~0").replaceAll("/", "~1")}`, value]);
  return Object.fromEntries([
    ...entries("mailboxIds", mailboxIds?.removed, null),
    ...entries("mailboxIds", mailboxIds?.added, true),
    ...entries("keywords", keywords?.removed, null),
    ...entries("keywords", keywords?.added, true),
  ]);
}

/** Applies the patches, and gives the error of each email that the server left as it was. */
export async function modifyEmails(client: JmapClient, patches: [string, Patch][]): Promise<Map<string, MailError>> {
  const failures = new Map<string, MailError>();
  for (const some of chunks(patches, client.limits.maxObjectsInSet)) {
    const { set } = await client.call({ set: ["Email/set", { update: Object.fromEntries(some) }] });
    for (const [id, problem] of Object.entries(set.notUpdated ?? {})) {
      failures.set(id, methodError(`the change to email ${id}`, problem));
    }
  }
  return failures;
}
