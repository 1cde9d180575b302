// The floor: the least that a program can ask of the server and still answer each mail in its thread and file it.
// It has no model, no checks and no memory, so a crash would make it reply twice.
import { setTimeout as sleep } from "node:timers/promises";
import type { Email } from "@postroom/testkit/email";
import type { SetResult } from "@postroom/testkit/jmap";
import { signIn } from "@postroom/testkit/mail-user";

/** For a server without push. */
const POLL_MS = 20;

const { XIN_SESSION_URL: sessionUrl = "", XIN_BASIC_USER: address = "", XIN_BASIC_PASS: password = "" } = process.env;
const user = await signIn({ sessionUrl }, { address, password });
const { jmap } = user;
const [inbox, sent] = [await user.mailbox("Inbox"), await user.mailbox("Sent")];
const identities = await user.call<{ list: { id: string }[] }>("Identity/get");
const { created } = await user.call<SetResult>("Mailbox/set", { create: { processed: { name: "Processed" } } });

/** One request for each mail. The client runs four at a time, which is all that Stalwart allows. */
async function answer({ id, from, subject, messageId }: Email): Promise<void> {
  const reply = {
    mailboxIds: { [sent.id]: true },
    from: [{ email: address }],
    to: from,
    subject: `Re: ${subject}`,
    inReplyTo: messageId,
    references: messageId,
    textBody: [{ partId: "text", type: "text/plain" }],
    bodyValues: { text: { value: "Thank you." } },
  };
  await jmap.request(
    ["Email/set", { create: { reply }, update: { [id]: { mailboxIds: { [created?.processed?.id ?? ""]: true } } } }],
    ["EmailSubmission/set", { create: { send: { identityId: identities.list[0]?.id, emailId: "#reply" } } }],
  );
}

async function drain(): Promise<void> {
  for (;;) {
    const ids = { resultOf: "0", name: "Email/query", path: "/ids" };
    const [, { list }] = await jmap.request<[unknown, { list: Email[] }]>(
      ["Email/query", { filter: { inMailbox: inbox.id }, limit: 500 }],
      ["Email/get", { "#ids": ids, properties: ["from", "subject", "messageId"] }],
    );
    await Promise.all(list.map(answer));
    // After a single mail it waits for the next push, as a plain client does.
    if (list.length <= 1) {
      return;
    }
  }
}

const pushUrl = jmap.session.eventSourceUrl
  .replace("{types}", "EmailDelivery")
  .replace("{closeafter}", "no")
  .replace("{ping}", "0");
const push = await jmap.fetch(pushUrl, { signal: null });
console.log("ready");
for await (const _event of push.body ?? []) {
  await drain();
}
for (;;) {
  await drain();
  await sleep(POLL_MS);
}
