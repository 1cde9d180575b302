import pLimit from "p-limit";
import type { MailAccount } from "./account.ts";
import { batched } from "./batching.ts";
import { ensureCutoff } from "./cutoff.ts";
import { allOf, getEmails, modifyEmails, notBefore, patchFor, searchEmails, searchIds } from "./emails.ts";
import { getBlobs, wholeBlobs } from "./jmap/blobs.ts";
import { type EmailWith, idsFrom, type Patch, type Responses } from "./jmap/objects.ts";
import { MailError, requireAll } from "./mail-error.ts";
import { findMailbox, requireMailbox } from "./mailboxes.ts";
import { KEYWORD, looksLikeProbe, replyTag, tagOf } from "./sending/marks.ts";

/** Changes are only a shortcut. The folder is listed in full this often, whatever they say. */
const FULL_SURVEY_EVERY_MS = 5 * 60 * 1000;
/**
 * Stalwart goes through all the changes for each page of them, which takes seconds when there are 100,000. After a page as
 * slow as this, listing the folder is quicker than asking for the rest.
 */
const SLOW_PAGE_MS = 1_000;
/** Whoever sent a probe removes it well within this time. What is still there then is mail like any other. */
export const PROBE_GRACE_MS = 5 * 60 * 1000;

/** How many of the newest messages a glance takes in. */
const GLANCE = 100;

/** When no more than this has changed, new mail of up to this size comes in the request that finds it. */
const FEW = { changes: 8, bytes: 64 * 1024 };

const PROPERTIES = [
  "blobId",
  "threadId",
  "size",
  "receivedAt",
  "from",
  "mailboxIds",
  "keywords",
  "messageId",
  "references",
] as const;
type Listed = EmailWith<typeof PROPERTIES>;

/** Servers keep whole seconds. Within one, a follow-up comes after what it refers to. */
const byArrival = (a: Listed, b: Listed) =>
  Date.parse(a.receivedAt) - Date.parse(b.receivedAt) || (a.references?.length ?? 0) - (b.references?.length ?? 0);

export interface WaitingMail extends Listed {
  /** Whether a reply has been sent, held or attempted. If so, `outbox.state` says which. */
  replyBegun: boolean;
}

export async function openIntake(account: MailAccount, options: { folder?: string } = {}): Promise<Intake> {
  const folder = requireMailbox(account.mailboxes.known, options.folder ?? "inbox");
  return new Intake(account, folder.id, await ensureCutoff(account.mailboxes, new Date()));
}

/** The folder that holds unfinished mail. */
export class Intake {
  readonly cutoff: Date;
  readonly #account: MailAccount;
  readonly #folderId: string;
  readonly #surveys = pLimit(1);
  readonly #move: (move: Move) => Promise<MailError | undefined>;
  readonly #waiting = new Map<string, Listed>();
  /** The tags of the outbox's open drafts, by email id. */
  readonly #drafts = new Map<string, string>();
  readonly #filedDuringSurvey = new Set<string>();
  #state: string | undefined;
  #listedAt = 0;
  /** Whether the running survey has more to fetch than a glance takes in. */
  flooded = false;

  constructor(account: MailAccount, folderId: string, cutoff: Date) {
    this.cutoff = cutoff;
    this.#account = account;
    this.#folderId = folderId;
    this.#move = batched(account.writes, account.client.limits.maxObjectsInSet, (moves) => this.#moveAll(moves));
  }

  /** Gives all mail in the folder since the cutoff, oldest first, but for the ids in `known` and new probes. */
  survey(known: Iterable<string> = []): Promise<WaitingMail[]> {
    const skipped = new Set(known);
    return this.#surveys(async () => {
      this.#filedDuringSurvey.clear();
      this.flooded = false;
      if (!(await this.#followChanges())) await this.#listAll(skipped);
      const tags = new Set(this.#drafts.values());
      return [...this.#waiting.values()]
        .filter(({ id }) => !skipped.has(id) && !this.#filedDuringSurvey.has(id))
        .filter((email) => !looksLikeProbe(email) || Date.now() - Date.parse(email.receivedAt) > PROBE_GRACE_MS)
        .sort(byArrival)
        .map((email) => ({ ...email, replyBegun: KEYWORD.replied in email.keywords || tags.has(replyTag(email)) }));
    });
  }

  /**
   * A quick look while a survey is busy with a flood. Gives the wanted ones among the newest mail, with whatever else
   * waits in their threads, oldest first, so that nothing overtakes the mail that it follows.
   */
  async glance(wanted: (email: Listed) => boolean): Promise<WaitingMail[]> {
    const { client } = this.#account;
    const newest = { filter: { inMailbox: this.#folderId }, limit: GLANCE, newestFirst: true };
    const { emails } = await searchEmails(client, newest, PROPERTIES);
    const ids = [...new Set(emails.filter(wanted).map(({ threadId }) => threadId))];
    if (ids.length === 0) return [];
    const { threads } = await client.call({ threads: ["Thread/get", { ids }] });
    const members = await getEmails(
      client,
      threads.list.flatMap(({ emailIds }) => emailIds),
      PROPERTIES,
    );
    const waiting = members.filter((email) => this.#isWaiting(email));
    for (const email of waiting) this.#note(email);
    // The drafts are not known yet.
    return waiting.sort(byArrival).map((email) => ({ ...email, replyBegun: true }));
  }

  /** Gives any one message, wherever it is and however old. */
  async find(id: string): Promise<WaitingMail | undefined> {
    const [email] = await getEmails(this.#account.client, [id], PROPERTIES);
    // Mail outside the survey may have a draft that the survey has not seen.
    return email && { ...email, replyBegun: true };
  }

  /** Moves a message to the named mailbox, which is made if need be. A message that is gone needs no filing. */
  async file(id: string, mailbox: string): Promise<void> {
    const failure = await this.#move({ id, mailbox });
    if (failure && failure.code !== "not-found") throw failure;
    this.#filedDuringSurvey.add(id);
  }

  /** Catches up from the last survey at a cost that the mailbox's size does not affect. False if it cannot. */
  async #followChanges(): Promise<boolean> {
    const { client } = this.#account;
    if (this.#state === undefined || Date.now() - this.#listedAt > FULL_SURVEY_EVERY_MS) return false;
    try {
      let askedAt = performance.now();
      if (await this.#followFewChanges(this.#state)) return true;
      for (let more = true, bulky = false; more; bulky = true) {
        if (performance.now() - askedAt > SLOW_PAGE_MS) return false;
        askedAt = performance.now();
        const sinceState: string = this.#state;
        const page = await client.call(changesSince(sinceState, client.limits.maxObjectsInGet), { bulky });
        this.#apply(page);
        more = page.changes.hasMoreChanges && page.changes.newState !== sinceState;
        this.flooded ||= more;
      }
      return true;
    } catch (error) {
      if (error instanceof MailError && error.code === "method") return false;
      throw error;
    }
  }

  /** Saves a lone message the round trip of its download. False if there is more to catch up on. */
  async #followFewChanges(sinceState: string): Promise<boolean> {
    const { client } = this.#account;
    if (!client.getsBlobs) return false;
    const { blobs, ...calls } = await client.callEach({
      ...changesSince(sinceState, FEW.changes),
      blobs: getBlobs(idsFrom("created", "Email/get", "/list/*/blobId"), FEW.bytes),
    });
    const page = requireAll(calls);
    this.#account.blobsAtHand = wholeBlobs(blobs);
    if (!page.changes.hasMoreChanges) this.#apply(page);
    return !page.changes.hasMoreChanges;
  }

  #apply({ changes, created, updated }: ChangesPage): void {
    for (const id of changes.destroyed) this.#forget(id);
    for (const email of [...created.list, ...updated.list]) this.#note(email);
    this.#state = changes.newState;
  }

  async #listAll(skipped: Set<string>): Promise<void> {
    const { client, mailboxes, writes } = this.#account;
    const inFolder = allOf({ inMailbox: this.#folderId }, notBefore(this.cutoff));
    const draftsId = findMailbox(mailboxes.known, "drafts")?.id;
    const { now } = await client.call({ now: ["Email/get", { ids: [], properties: ["id"] }] });
    const drafts = await searchIds(client, { filter: { inMailbox: draftsId, hasKeyword: KEYWORD.open } });
    // Filing during a listing would shift its pages, and mail would be skipped.
    const { ids } = await writes.inTurn(() => searchIds(client, { filter: inFolder }));
    const unchanged = new Set(ids.filter((id) => skipped.has(id) && this.#waiting.has(id)));
    this.flooded = ids.length - unchanged.size > GLANCE;
    const fetched = await getEmails(client, [...drafts.ids, ...ids.filter((id) => !unchanged.has(id))], PROPERTIES);
    for (const id of [...this.#waiting.keys(), ...this.#drafts.keys()]) if (!unchanged.has(id)) this.#forget(id);
    for (const email of fetched) this.#note(email);
    this.#state = now.state;
    this.#listedAt = Date.now();
  }

  #note(email: Listed): void {
    this.#forget(email.id);
    if (KEYWORD.open in email.keywords) this.#drafts.set(email.id, tagOf(email));
    else if (this.#isWaiting(email)) this.#waiting.set(email.id, email);
  }

  #isWaiting({ mailboxIds, receivedAt }: Listed): boolean {
    return this.#folderId in mailboxIds && Date.parse(receivedAt) >= this.cutoff.getTime();
  }

  #forget(id: string): void {
    this.#waiting.delete(id);
    this.#drafts.delete(id);
  }

  async #moveAll(moves: Move[]): Promise<(MailError | undefined)[]> {
    const { client, mailboxes } = this.#account;
    const patches: [string, Patch][] = [];
    for (const { id, mailbox } of moves) {
      const target = await mailboxes.ensure(mailbox);
      // Mail that waits keeps its other labels. Mail that was filed before leaves the mailbox it was filed in.
      const patch = this.#waiting.has(id)
        ? patchFor({ mailboxIds: { added: [target], removed: [this.#folderId] } })
        : { mailboxIds: { [target]: true } };
      patches.push([id, patch]);
    }
    const failures = await modifyEmails(client, patches);
    // The owner may have removed a mailbox. The next try then makes it again.
    if (failures.size > 0) await mailboxes.refresh();
    return moves.map(({ id }) => failures.get(id));
  }
}

function changesSince(sinceState: string, maxChanges: number) {
  const get = (path: string) => ({ ...idsFrom("changes", "Email/changes", path), properties: ["id", ...PROPERTIES] });
  return {
    changes: ["Email/changes", { sinceState, maxChanges }],
    created: ["Email/get", get("/created")],
    updated: ["Email/get", get("/updated")],
  } as const;
}

interface ChangesPage {
  changes: Responses["Email/changes"];
  created: { list: Listed[] };
  updated: { list: Listed[] };
}

interface Move {
  id: string;
  mailbox: string;
}
