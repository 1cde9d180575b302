import { openRequests } from "@postroom/ledger/owner/requests";
import type { Decision } from "@postroom/mail/reading/decision";
import type { Mail } from "@postroom/mail/reading/mail";
import { planReply } from "@postroom/mail/reading/reply-plan";
import type { Desk } from "../mail/desk.ts";

/** The decision, with the one turn that the owner's "answer this one" grants. Mail that is never answered gets none. */
export function withGrant(desk: Desk, emailId: string, mail: Mail, decision: Decision): Decision {
  const request = desk.requestFor(emailId);
  if (!request) return decision;
  const { address, proven, contactId } = decision.sender;
  // Whoever wrote in a contact's name must not be shown that contact's conversation.
  const sender = proven ? decision.sender : { ...decision.sender, contactId: `${address} (not proven, ${emailId})` };
  if (request.kind !== "answer" || !isOpen(desk, request.id)) return { ...decision, sender };

  const reply = planReply(mail, { address: desk.mailbox.account.address, isContact: contactId !== undefined });
  if (decision.arrival.automatic || mail.unreadable || reply.to.length === 0) return decision;
  const authority = request.tier === "priority" ? "thread" : "public";
  return { ...decision, sender, authority, reply, folder: "Processed", duplicateKey: undefined };
}

/** A request for an answer lapses when the policy moves its sender. */
export function isOpen({ ledger, policy }: Desk, requestId: number): boolean {
  return openRequests(ledger.store, policy.file).some(({ id }) => id === requestId);
}
