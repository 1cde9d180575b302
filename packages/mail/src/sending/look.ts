import { allOf, notBefore, searchEmails } from "../emails.ts";
import type { JmapClient } from "../jmap/client.ts";
import { idsFrom, type Submission } from "../jmap/objects.ts";
import { KEYWORD, nameTag, REQUEST_HEADER, replyTag, tagOf } from "./marks.ts";
import { ageOf, DRAFT_PROPERTIES, isUnfinished, type OpenDraft, type Outcome, outcomeOfDraft } from "./outcome.ts";
import type { SendKey } from "./outgoing.ts";

/** Covers a difference between the clock that gave `since` and the one that dated the mail. */
const CLOCK_SLACK_MS = 24 * 60 * 60 * 1000;
/** How long a request may take to create the rest of its drafts once it has created the first. */
export const CREATING_MS = 5_000;

export interface Attempt {
  draft: Pick<OpenDraft, "id" | "threadId">;
  outcome: Outcome;
}

/** What the server holds for one key. */
export interface History {
  tag: string;
  /** Whether a send has been recorded as finished. */
  done: boolean;
  /** The open drafts, oldest first. */
  attempts: Attempt[];
}

export interface Look {
  /** The account's Email state from before anything else was read. A write in this state acts on all that is known. */
  state: string;
  /** Whether another request may be creating drafts at this moment. */
  busy: boolean;
  /** The ids of markers that no draft needs any more. */
  spentMarkers: string[];
  /** One for each key. Undefined where the email to answer does not exist. */
  histories: (History | undefined)[];
}

/**
 * Reads what has become of these keys, in one request unless there is something to recover. Drafts are read before the
 * marks of finished sends, since finishing writes them in the opposite order.
 */
export async function look(client: JmapClient, draftsId: string, keys: SendKey[]): Promise<Look> {
  const filter = { inMailbox: draftsId, hasKeyword: KEYWORD.open };
  const originalIds = [...new Set(keys.flatMap((key) => ("replyTo" in key ? key.replyTo : [])))];
  const { before, query, open, originals } = await client.call({
    before: ["Email/get", { ids: [], properties: ["id"] }],
    query: ["Email/query", { filter, limit: client.limits.maxObjectsInGet, calculateTotal: true }],
    open: ["Email/get", { ...idsFrom("query", "Email/query"), properties: ["id", ...DRAFT_PROPERTIES] }],
    originals: ["Email/get", { ids: originalIds, properties: ["id", "blobId", "keywords"] }],
  });
  const cutShort = (query.total ?? 0) > query.ids.length;
  const drafts: OpenDraft[] = cutShort ? (await searchEmails(client, { filter }, DRAFT_PROPERTIES)).emails : open.list;
  const sentNames = await sentNameTags(client, keys);

  const marks = keys.map((key) => {
    if ("name" in key) {
      const tag = nameTag(client.accountId, key.name);
      return { tag, done: sentNames.has(tag) };
    }
    const original = originals.list.find(({ id }) => id === key.replyTo);
    return original && { tag: replyTag(original), done: KEYWORD.replied in original.keywords };
  });
  const ours = drafts
    .filter((draft) => marks.some((mark) => mark?.tag === tagOf(draft)))
    .sort((a, b) => Date.parse(a.receivedAt) - Date.parse(b.receivedAt));
  const submissions = await submissionsOf(client, ours);
  const now = Date.now();
  const markers = drafts.filter(({ keywords }) => KEYWORD.marker in keywords);
  const unfinished = drafts.filter((draft) => isUnfinished(draft) && !submissions.has(draft.id));
  const attempt = (draft: OpenDraft): Attempt => {
    const evidence = {
      submission: submissions.get(draft.id),
      requestEnded: sharesRequest(draft, markers),
      overdue: ageOf(draft, now) > client.timeoutMs,
    };
    return { draft, outcome: outcomeOfDraft(draft, evidence) };
  };
  const attemptsFor = (tag: string) => ours.filter((draft) => tagOf(draft) === tag).map(attempt);
  return {
    state: before.state,
    busy: unfinished.some((draft) => !sharesRequest(draft, markers) && ageOf(draft, now) < CREATING_MS),
    spentMarkers: markers.filter((marker) => !sharesRequest(marker, unfinished)).map(({ id }) => id),
    histories: marks.map((mark) => mark && { ...mark, attempts: attemptsFor(mark.tag) }),
  };
}

/** Whether the look found nothing but untouched keys. A send then goes straight to its write, which checks the state. */
export function isBlank({ busy, histories }: Look): boolean {
  return !busy && histories.every((history) => history && !history.done && history.attempts.length === 0);
}

function sharesRequest(draft: OpenDraft, others: OpenDraft[]): boolean {
  return others.some((other) => other[REQUEST_HEADER] === draft[REQUEST_HEADER]);
}

async function sentNameTags(client: JmapClient, keys: SendKey[]): Promise<Set<string>> {
  const times = keys.flatMap((key) => ("name" in key ? key.since.getTime() : []));
  if (times.length === 0) return new Set();
  const filter = allOf({ hasKeyword: KEYWORD.named }, notBefore(new Date(Math.min(...times) - CLOCK_SLACK_MS)));
  const { emails } = await searchEmails(client, { filter }, ["messageId"]);
  return new Set(emails.map(tagOf));
}

async function submissionsOf(client: JmapClient, drafts: OpenDraft[]): Promise<Map<string, Submission>> {
  if (drafts.length === 0) return new Map();
  const { get } = await client.call({
    query: ["EmailSubmission/query", { filter: { emailIds: drafts.map(({ id }) => id) } }],
    get: ["EmailSubmission/get", idsFrom("query", "EmailSubmission/query")],
  });
  return new Map(get.list.map((submission) => [submission.emailId, submission]));
}
