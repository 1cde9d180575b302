import type { MailAccount } from "../account.ts";
import { composeDraft, recipientsOf } from "./draft.ts";
import type { History, Look } from "./look.ts";
import type { Outgoing, SendKey, SendState } from "./outgoing.ts";
import { Settlement } from "./settle.ts";
import { type Intent, nextStep } from "./step.ts";
import { type NewDraft, type Submitted, submit } from "./submit.ts";

export interface Job {
  key: SendKey;
  intent: Intent;
  outgoing?: Outgoing;
  /** The size of `outgoing` in a request. */
  bytes: number;
  /** Set once a request for this job has left. */
  written?: boolean;
}

/** "stale": other mail changed first, so try again at once. "wait": another request may still be running. */
export type RoundResult = SendState | "stale" | "wait" | "no-original";

export interface Folders {
  draftsId: string;
  sentId: string;
}

/** Takes a batch of jobs one step on from a look at their keys: send what is certainly unsent, and record the outcomes. */
export async function runRound(
  account: MailAccount,
  folders: Folders,
  jobs: Job[],
  { state, busy, histories, spentMarkers }: Look,
): Promise<RoundResult[]> {
  const { client } = account;
  const settlement = new Settlement(folders.sentId);
  settlement.destroy(spentMarkers);
  const writes: { index: number; job: Job; history: History; draft: NewDraft }[] = [];
  let room = roomInRequest(account);

  const results = jobs.map((job, index): RoundResult => {
    const history = histories[index];
    if (!history) return "no-original";
    if (histories.findIndex((other) => other?.tag === history.tag) < index) return "stale";
    const step = nextStep(job, history);
    switch (step.action) {
      case "report":
        return conclude(account, settlement, job, history, step.attempt);
      case "report-done":
        settlement.discard(history.attempts);
        return { status: "sent", messageId: messageIdFor(account, history), already: !job.written };
      case "discard":
        settlement.discard(history.attempts);
        return { status: "unsent" };
      case "report-unsent":
        return { status: "unsent" };
      case "wait":
        return "wait";
      default:
        if (busy) return "wait";
        room -= job.bytes;
        if (job.outgoing && room >= 0)
          writes.push({ index, job, history, draft: draftFor(account, job, job.outgoing, history) });
        return "stale";
    }
  });

  if (writes.length > 0) {
    const before = writes.map(({ job }) => job.written);
    for (const { job } of writes) job.written = true;
    const drafts = writes.map(({ draft }) => draft);
    const { submitted, spentMarkers } = await submit(client, { state, draftsId: folders.draftsId }, drafts);
    settlement.destroy(spentMarkers);
    for (const [n, { index, job, history }] of writes.entries()) {
      const attempt = submitted?.[n];
      if (attempt) results[index] = conclude(account, settlement, job, history, attempt);
      else job.written = before[n];
    }
  }
  await settlement.write(client);
  return results;
}

/** Leaves half of the server's limit for the request's own structure. */
export function roomInRequest(account: MailAccount): number {
  return account.client.limits.maxSizeRequest / 2;
}

function messageIdFor(account: MailAccount, { tag }: History): string {
  return `${tag}@${account.address.split("@").at(-1)}`;
}

function draftFor(account: MailAccount, job: Job, outgoing: Outgoing, history: History): NewDraft {
  const identity = account.identity(outgoing.identity);
  const hold = job.intent === "hold";
  const content = composeDraft(outgoing, { from: identity, messageId: messageIdFor(account, history), held: hold });
  return { content, identity, recipients: recipientsOf(outgoing), hold };
}

/** Records the attempt that decides a key's state, drops the drafts that it replaces, and gives that state. */
function conclude(
  account: MailAccount,
  settlement: Settlement,
  job: Job,
  history: History,
  { draft, outcome }: Submitted,
): RoundResult {
  if (draft && outcome.kind !== "running") {
    settlement.record(job.key, { draft, outcome });
    settlement.discard(history.attempts.filter((attempt) => attempt.draft.id !== draft.id));
  }
  if (outcome.kind === "refused") return { status: "refused", reason: outcome.reason };
  if (outcome.kind === "deferred") return { status: "deferred", emailId: draft?.id, reason: outcome.reason };
  if (!draft || outcome.kind === "running") return "wait";
  if (outcome.kind === "held") return { status: "held", emailId: draft.id };
  if (outcome.kind !== "accepted") {
    const reason =
      "The mail server broke off while sending, and shows no record of whether the mail left. It is in Drafts.";
    return { status: "uncertain", emailId: draft.id, reason };
  }
  return {
    status: "sent",
    messageId: messageIdFor(account, history),
    already: !job.written,
    emailId: draft.id,
    threadId: draft.threadId,
    submission: outcome.submission && { id: outcome.submission.id, sendAt: outcome.submission.sendAt ?? null },
    refused: outcome.refused,
  };
}
