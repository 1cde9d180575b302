import type { Email } from "@postroom/testkit/email";
import { DEMO_USER, RESEARCHER } from "@postroom/testkit/mail-server";

export const probe = { id: "p", messageId: ["probe@mx"], subject: "Round trip" } as Email;

export const reply = {
  id: "r",
  messageId: ["reply@mx"],
  inReplyTo: ["probe@mx"],
  references: ["probe@mx"],
  from: [{ email: RESEARCHER }],
  to: [{ email: DEMO_USER }],
  cc: null,
  text: "I read probe-1.",
} as Email;

export const send = { from: RESEARCHER, to: [DEMO_USER], messageId: "reply@mx" };

/** What a passing run sees. */
export const observation = { replies: [reply], queued: [send], mailboxes: { INBOX: [], Processed: ["probe@mx"] } };
