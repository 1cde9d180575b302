// Reads the outcome of a send from what the server shows. No I/O.
import type { EmailWith, Submission } from "../jmap/objects.ts";
import { describeProblem, type JmapProblem } from "../mail-error.ts";
import { KEYWORD, REQUEST_HEADER } from "./marks.ts";

export const DRAFT_PROPERTIES = ["threadId", "keywords", "messageId", "receivedAt", REQUEST_HEADER] as const;
export type OpenDraft = EmailWith<typeof DRAFT_PROPERTIES>;

export type Outcome =
  | { kind: "accepted"; submission?: Omit<Submission, "emailId">; refused?: Record<string, string> }
  | { kind: "deferred" | "refused"; reason: string }
  | { kind: "held" | "running" | "uncertain" };

/** SetErrors that trying again cannot mend (RFC 8620 §5.3, RFC 8621 §4.6 and §7.5). */
const LASTING_PROBLEMS = new Set([
  "blobNotFound",
  "forbidden",
  "forbiddenFrom",
  "forbiddenMailFrom",
  "invalidEmail",
  "invalidProperties",
  "invalidRecipients",
  "noRecipients",
  "tooLarge",
  "tooManyRecipients",
]);

/** The first digit of the SMTP reply code or enhanced status code in a server's words. */
function replyClass(words: string): string | undefined {
  return /(?:^|: )([45])(?:\d\d|\.\d{1,3}\.\d{1,3})\b/.exec(words)?.[1];
}

/** For a draft or a submission that the server did not create. */
export function outcomeOfProblem(problem: JmapProblem): Outcome {
  const smtp = replyClass(problem.description ?? "");
  const lasting = smtp ? smtp === "5" : LASTING_PROBLEMS.has(problem.type);
  return { kind: lasting ? "refused" : "deferred", reason: describeProblem(problem) };
}

/** Stalwart creates a submission even when it refuses every recipient, and says so only in `deliveryStatus`. */
export function outcomeOfSubmission(submission: Omit<Submission, "emailId">): Outcome {
  const statuses = Object.entries(submission.deliveryStatus ?? {});
  const refusals = statuses
    .filter(([, status]) => status.delivered === "no")
    .map(([address, status]) => [address, status.smtpReply.trim()] as const);
  if (refusals.length === 0) return { kind: "accepted", submission };
  if (refusals.length < statuses.length) return { kind: "accepted", submission, refused: Object.fromEntries(refusals) };
  // A reply that does not start with its code comes from the queue, which has already done the retrying.
  const forNow = refusals.some(([, reply]) => /^4\d\d\b/.test(reply));
  return { kind: forNow ? "deferred" : "refused", reason: refusals.map((refusal) => refusal.join(": ")).join("; ") };
}

/** Whether nothing on the draft itself shows how its submission ended. */
export function isUnfinished({ keywords }: OpenDraft): boolean {
  return (
    "$draft" in keywords && ![KEYWORD.deferred, KEYWORD.held, KEYWORD.marker].some((keyword) => keyword in keywords)
  );
}

export function ageOf(draft: OpenDraft, now: number): number {
  // A clock that was set back must not make a draft young for ever.
  return Math.abs(now - Date.parse(draft.receivedAt));
}

export interface Evidence {
  /** The server's record of the draft's submission. */
  submission: Submission | undefined;
  /** Whether the request that made the draft has left its marker. */
  requestEnded: boolean;
  /** Whether the request has had all the time that a request may take. */
  overdue: boolean;
}

/** For a draft that an earlier request left. */
export function outcomeOfDraft(draft: OpenDraft, { submission, requestEnded, overdue }: Evidence): Outcome {
  if (submission) return outcomeOfSubmission(submission);
  // Only a created submission takes this keyword away. Cyrus by default keeps no other trace of one.
  if (!("$draft" in draft.keywords)) return { kind: "accepted" };
  if (KEYWORD.held in draft.keywords) return { kind: "held" };
  if (KEYWORD.deferred in draft.keywords || requestEnded)
    return { kind: "deferred", reason: "The server did not take it earlier." };
  return { kind: overdue ? "uncertain" : "running" };
}
