import type { TrustTier } from "@postroom/core/schemas";
import { requireMessage } from "@postroom/ledger/messages";
import { type HeldReply, heldReply, holdReply } from "@postroom/ledger/owner/approvals";
import { finishRequest } from "@postroom/ledger/owner/requests";
import { recipientsOf } from "@postroom/mail/sending/draft";
import type { Outgoing, SendState } from "@postroom/mail/sending/outgoing";
import type { Claim } from "../mail/allowance.ts";
import type { Desk } from "../mail/desk.ts";
import { transcriptOf } from "../mail/mail-turn.ts";
import { counted } from "./wording.ts";

const TIER_OF: Record<string, TrustTier> = { full: "direct", thread: "priority", public: "public" };

/** Sends a reply, or holds it as a draft if its tier is under review. */
export function submitReply(desk: Desk, claim: Claim, reply: Outgoing): Promise<SendState> {
  const { outbox } = desk.mailbox.account;
  const key = { replyTo: claim.emailId };
  if (!isUnderReview(desk, claim)) return outbox.send(key, reply);
  // Told first: a draft that is found on the server later, as by a restored ledger, has been told of.
  const attached = reply.attachments?.length ? ` It has ${counted(reply.attachments.length, "attachment")}.` : "";
  desk.owner.tell({
    kind: "approval",
    messageId: claim.messageId,
    text: `A reply waits for your approval.${attached}`,
  });
  return outbox.hold(key, reply);
}

function isUnderReview({ policy, ledger, requestFor }: Desk, { authority, emailId, messageId }: Claim): boolean {
  const { review } = policy.current;
  if (review.some((tier) => tier === TIER_OF[authority])) return true;
  return requestFor(emailId) !== undefined && review.includes(requireMessage(ledger.store, messageId).tier);
}

/** Shows the owner a draft that the server holds, or does with it what the owner has decided. */
export async function followReview(desk: Desk, claim: Claim, state: SendState): Promise<SendState> {
  const { outbox } = desk.mailbox.account;
  const { store } = desk.ledger;
  const key = { replyTo: claim.emailId };
  const held = heldReply(store, requireMessage(store, claim.messageId).seq);
  if (!held) {
    const draft = await outbox.read(key);
    if (!draft) return outbox.state(key);
    holdReply(store, claim.messageId, { to: recipientsOf(draft), subject: draft.subject, text: await textOf(draft) });
    return state;
  }
  if (!held.decision) return state;

  tellConversation(desk, claim, held);
  if (held.decision === "rejected") return outbox.discard(key);
  // What goes is the text that the owner saw, and no HTML part that may say something else.
  const text = held.edited_text ?? held.text;
  desk.ledger.setFacts(claim.messageId, { reply_text: text });
  return outbox.release(key, { text });
}

async function textOf({ text, html }: Outgoing): Promise<string> {
  if (text?.trim() || !html) return text ?? "";
  const { htmlToText } = await import("@postroom/mail/reading/html-text");
  return htmlToText(html);
}

/** Whether the owner has decided on a draft that is no longer on the server. Such a message gets no second turn. */
export function decidedWithoutDraft({ ledger, requestFor }: Desk, { emailId }: Claim): boolean {
  const request = requestFor(emailId);
  if (request?.kind === "approve") {
    finishRequest(ledger.store, request.id, "The draft is no longer in the agent's mailbox, so nothing was sent.");
  }
  return request !== undefined && request.kind !== "answer";
}

/** Otherwise the model would go on as if its draft had been sent. */
function tellConversation(desk: Desk, claim: Claim, { decision, edited_text }: HeldReply): void {
  if (decision === "approved" && edited_text === null) return;
  const transcript = transcriptOf(desk, claim);
  const exchanges = desk.conversations.read(transcript);
  const exchange = exchanges.find(({ id }) => id === claim.messageId);
  if (!exchange || exchange.messages.at(-1)?.role === "user") return;
  const instead = edited_text === null ? "" : ` This was sent in its place:\n\n${edited_text}`;
  exchange.messages.push({ role: "user", content: `Note: That reply was not sent.${instead}`, timestamp: Date.now() });
  desk.conversations.write(transcript, exchanges);
}
