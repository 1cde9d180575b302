import { randomUUID } from "node:crypto";
import type { JmapClient } from "../jmap/client.ts";
import { type Call, type Identity, type Responses, type Submission, utcDate } from "../jmap/objects.ts";
import { type JmapProblem, MailError } from "../mail-error.ts";
import type { Attempt } from "./look.ts";
import { KEYWORD, marker, REQUEST_HEADER } from "./marks.ts";
import { type Outcome, outcomeOfProblem, outcomeOfSubmission } from "./outcome.ts";

/** The calls of a request besides its submissions. */
export const OTHER_CALLS = 2;

export interface NewDraft {
  content: object;
  identity: Identity;
  recipients: string[];
  /** Store it, and submit nothing. */
  hold: boolean;
}

/** An attempt, or the reason why not even its draft was stored. */
export type Submitted = Attempt | { draft?: undefined; outcome: Outcome };

/**
 * Stores and submits the drafts in one request, which does nothing unless the account's mail is still in `state`.
 * Each submission names its draft by creation id, so it fails when the draft was not made by this very request. However
 * late the request reaches the server, it cannot send what another has sent in the meantime.
 * `submitted` is undefined if the state had changed.
 */
export async function submit(
  client: JmapClient,
  target: { state: string; draftsId: string },
  drafts: NewDraft[],
): Promise<{ submitted: Submitted[] | undefined; spentMarkers: string[] }> {
  const requestId = randomUUID();
  const common = {
    mailboxIds: { [target.draftsId]: true },
    receivedAt: utcDate(new Date()),
    [REQUEST_HEADER]: requestId,
  };
  const create: Record<string, object> = {};
  const submissions: Record<`submit${number}`, Call<"EmailSubmission/set">> = {};
  for (const [n, draft] of drafts.entries()) {
    const keywords = { $draft: true, $seen: true, [KEYWORD.open]: true, ...(draft.hold && { [KEYWORD.held]: true }) };
    create[`draft${n}`] = { ...draft.content, ...common, keywords };
    if (draft.hold) continue;
    // One call each, because Cyrus does not reset its SMTP session after a refusal.
    submissions[`submit${n}`] = submission(draft, n);
  }
  const results = await client.callEach({
    store: ["Email/set", { ifInState: target.state, create }],
    ...submissions,
    // A submission that is not created leaves no record. If the answer is lost, this tells that from a broken request.
    end: ["Email/set", { create: { marker: marker(target.draftsId, requestId) } }],
  });
  const { store, end } = results;
  const markers = end instanceof MailError ? [] : Object.values(end.created ?? {}).map(({ id }) => id);
  if (store instanceof MailError) {
    if (store.problem?.type === "stateMismatch") return { submitted: undefined, spentMarkers: markers };
    throw store;
  }
  const answers = drafts.map((_, n) => (results as Record<string, unknown>)[`submit${n}`] as Answer);
  if (lostDraftsMailbox(store, answers)) {
    throw new MailError("method", "The Drafts mailbox has been removed.", { temporary: true });
  }
  const records = await recordsOf(client, answers, drafts);
  const submitted = drafts.map(({ hold }, n): Submitted => {
    const draft = store.created?.[`draft${n}`];
    if (!draft) return { outcome: outcomeOfProblem(store.notCreated?.[`draft${n}`] ?? { type: "serverFail" }) };
    return { draft, outcome: hold ? { kind: "held" } : outcomeOfAnswer(answers[n], records) };
  });
  return { submitted, spentMarkers: submitted.some(({ outcome }) => outcome.kind === "running") ? [] : markers };
}

function submission({ identity, recipients }: NewDraft, n: number): Call<"EmailSubmission/set"> {
  const envelope = { mailFrom: { email: identity.email }, rcptTo: recipients.map((email) => ({ email })) };
  return [
    "EmailSubmission/set",
    {
      create: { [`sent${n}`]: { emailId: `#draft${n}`, identityId: identity.id, envelope } },
      onSuccessUpdateEmail: { [`#sent${n}`]: { "keywords/$draft": null } },
    },
  ];
}

type Answer = Responses["EmailSubmission/set"] | MailError | undefined;

function createdBy(answer: Answer) {
  return answer instanceof MailError ? undefined : Object.values(answer?.created ?? {})[0];
}

function problemOf(answer: Answer): JmapProblem | undefined {
  return answer instanceof MailError ? answer.problem : Object.values(answer?.notCreated ?? {})[0];
}

/** Stalwart stores no draft in a removed mailbox. Cyrus does, and then cannot find it. */
function lostDraftsMailbox(store: Responses["Email/set"], answers: Answer[]): boolean {
  const invalid = Object.values(store.notCreated ?? {}).flatMap(({ properties }) => properties ?? []);
  const vanished = (answer: Answer, n: number) =>
    store.created?.[`draft${n}`] && problemOf(answer)?.type === "emailNotFound";
  return invalid.some((property) => property.startsWith("mailboxIds")) || answers.some(vanished);
}

/** Fetches the submissions that may hide a refusal: those that are not final, or that have several recipients. */
async function recordsOf(client: JmapClient, answers: Answer[], drafts: NewDraft[]): Promise<Submission[]> {
  const ids = answers.flatMap((answer, n) => {
    const created = createdBy(answer);
    return created && (created.undoStatus !== "final" || drafts[n]?.recipients.length !== 1) ? created.id : [];
  });
  return ids.length > 0 ? (await client.call({ get: ["EmailSubmission/get", { ids }] })).get.list : [];
}

function outcomeOfAnswer(answer: Answer, records: Submission[]): Outcome {
  const created = createdBy(answer);
  if (created) return outcomeOfSubmission(records.find(({ id }) => id === created.id) ?? created);
  const problem = problemOf(answer);
  // A server that failed inside may have passed the mail on first. Only a look at it can tell.
  return problem && !/^server(Partial)?Fail$/.test(problem.type) ? outcomeOfProblem(problem) : { kind: "running" };
}
