import { ConflictError } from "@postroom/ledger/ledger";
import type { WaitingMail } from "@postroom/mail/intake";
import { isLarge, readStored } from "@postroom/mail/reading/fetch-mail";
import { tellOfArrival } from "../owner/arrivals.ts";
import { isEcho } from "../owner/echo.ts";
import { enqueueAnswer } from "./answer.ts";
import type { Desk } from "./desk.ts";
import { type Examined, examine, examineMail } from "./examine.ts";
import { fail, file, messageIdFor } from "./filing.ts";
import { type Patience, retrying, type Wait } from "./retrying.ts";

/** About an hour of waiting for a sender's DNS, after which the sender counts as unproven. */
const DNS_WAITS = 20;

/** The first step: reads the message, records the decision, and passes it on to a turn or to its folder. */
export function enqueueTriage(desk: Desk, waiting: WaitingMail, lane: string): void {
  const step = async (patience: Patience): Promise<Wait> => {
    const examined = await examine(desk, waiting, patience.waits >= DNS_WAITS);
    if (examined?.decision.folder === null) return patience.wait(desk.loop.signal);
    if (examined) await dispatch(desk, examined, lane);
    else desk.release(waiting.id);
    return undefined;
  };
  const giveUp = async (reason: string) => {
    // A message that cannot be fetched still gets its receipts, as one with no content.
    const empty = await readStored(desk.mailbox.account, waiting, new Uint8Array());
    await record(desk, await examineMail(desk, waiting, empty, true));
    fail(desk, waiting, "unreadable", `It could not be read. ${reason}`);
  };
  desk.loop.enqueue({
    // One sender's messages in one thread must reach their conversation in the order in which they came.
    conversation: `triage/${waiting.threadId}/${waiting.from?.[0]?.email}`,
    // Large mail is read one at a time, and small mail must not queue behind it.
    lane: isLarge(waiting) ? `${lane} of large mail` : lane,
    run: retrying(desk, messageIdFor(desk, waiting), step, giveUp),
  });
}

async function dispatch(desk: Desk, examined: Examined, lane: string): Promise<void> {
  const { waiting, decision } = examined;
  await record(desk, examined);
  // A reply that was begun is seen to its end, whatever the policy has come to say since.
  if (decision.authority !== "none" || waiting.replyBegun)
    enqueueAnswer(desk, examined, (mail) => enqueueTriage(desk, mail, lane));
  else file(desk, waiting, decision.folder ?? "Failed");
}

function record(desk: Desk, examined: Examined): Promise<void> {
  const { ledger, owner } = desk;
  const { waiting, mail, decision, policy } = examined;
  const { arrival, sender, authority, reason, folder, tellOwner } = decision;
  const messageId = arrival.envelope.message_id;
  const facts = {
    email_id: waiting.id,
    from_name: mail.from?.name || undefined,
    proven: sender.proven,
    proof: sender.reason,
    automatic: arrival.automatic,
    echo: isEcho(desk, examined) || undefined,
    authority,
    reason,
  };
  return desk.commit(() => {
    const [recorded] = ledger.routeAll([{ ...arrival, facts }], policy, { alerts: true });
    // The message has been here before, perhaps under another policy. Its first receipt stands.
    if (!recorded || recorded instanceof ConflictError || recorded.repeated) {
      ledger.setFacts(messageId, facts);
      return;
    }
    if (folder === "Failed") {
      ledger.appendReceipt(messageId, { state: "failed", detail: "unreadable" });
      owner.tell({ kind: "failed", messageId, text: reason });
    }
    // A message whose reply is begun was told of by an earlier ledger, which this one replaces.
    if (waiting.replyBegun) return;
    const attention = tellOwner && folder !== "Failed" ? reason : undefined;
    tellOfArrival(desk, recorded, { from: arrival.envelope.from, attention });
  });
}
