import { findContact } from "@postroom/core/contacts";
import type { Policy } from "@postroom/core/policy";
import type { EndpointAddress } from "@postroom/core/schemas";
import { isDispatchTag } from "@postroom/ledger/dispatches";
import { readFacts } from "@postroom/ledger/facts";
import { findMessage } from "@postroom/ledger/messages";
import type { Store } from "@postroom/ledger/store";
import { reaches } from "@postroom/mail/reading/addresses";
import type { Desk } from "../mail/desk.ts";
import type { Examined } from "../mail/examine.ts";
import { SUBJECT_TAG } from "./wording.ts";

/** A bounce quotes the headers of what it returns well within this. */
const SEARCHED_BYTES = 64 * 1024;
const OUTBOX_TAG = /postroom\.[0-9a-f]{32}/g;

/** Whether this is the owner's address, or another endpoint of the same contact. It says nothing of proof. */
export function isOwners(from: EndpointAddress, policy: Policy): boolean {
  if (!policy.owner) return false;
  if (from.address === policy.owner) return true;
  const owner = findContact(policy, { scheme: "email", address: policy.owner });
  return owner !== undefined && findContact(policy, from)?.id === owner.id;
}

/**
 * Whether a mail is a notice or a digest coming back: forwarded, bounced or answered, by a machine that says so or by
 * one that does not. To tell the owner of it would cause the next one.
 */
export function isEcho({ ledger, mailbox }: Desk, { mail, decision, policy }: Examined): boolean {
  if (!policy.owner) return false;
  const { from, subject } = mail.envelope;
  const fromOwner = isOwners(from, policy);
  if (reaches(from.address, mailbox.account.address)) return true;
  if (decision.arrival.automatic && fromOwner) return true;
  // The owner may have passed a notice on to a contact, whose answer is news.
  if (!decision.arrival.automatic && !fromOwner && decision.sender.contactId) return false;
  if (subject?.includes(SUBJECT_TAG)) return true;
  const tags = new TextDecoder().decode(mail.raw.subarray(0, SEARCHED_BYTES)).match(OUTBOX_TAG) ?? [];
  return tags.some((tag) => isDispatchTag(ledger.store, tag));
}

/** Whether a message was recorded with the fact `echo`. */
export function wasEcho(store: Store, messageId: string | undefined): boolean {
  const row = messageId === undefined ? undefined : findMessage(store, messageId);
  return row !== undefined && readFacts(store, row.seq).echo === true;
}
