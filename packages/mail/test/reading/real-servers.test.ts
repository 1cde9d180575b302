import { describeMailServers } from "@postroom/testkit/describe-mail-servers";
import { signIn } from "@postroom/testkit/mail-user";
import { until } from "@postroom/testkit/until";
import { expect, test } from "vitest";
import { decisionOn, message } from "./samples.ts";

describeMailServers("sender proof from what the server stamps", (server) => {
  /** Has a mail sent to a new agent, and decides on it as the server stored it. */
  async function decisionAfter(send, settings = {}) {
    const account = await server().createAccount();
    await send(account.address);
    const agent = await signIn(server(), account);
    const email = await until("the mail", async () => (await agent.emails())[0]);
    const policy = {
      known_contacts: { [server().demoUser.address]: "direct", "ada@example.com": "direct" },
      mail: { authserv_id: server().authservId, ...settings },
    };
    return decisionOn(await agent.raw(email), policy, { address: account.address });
  }

  const refused = { sender: { proven: false }, authority: "none", folder: "Attention", tellOwner: true };

  const copiedStamps = (address) => [
    `Return-Path: <${address}>`,
    `Received: from laptop by ${server().authservId} with ESMTPA id 1; Mon, 1 Mar 2027 09:00:00 +0000`,
    `Authentication-Results: ${server().authservId}; auth=pass smtp.auth=${address}; dmarc=pass header.from=${address.split("@")[1]}`,
  ];

  /** Submits these very bytes from an account of its own. */
  async function submitAsAnother(raw, to) {
    const user = await signIn(server(), await server().createAccount());
    const uploadUrl = user.jmap.session.uploadUrl.replace("{accountId}", user.jmap.accountId);
    const upload = await user.jmap.fetch(uploadUrl, {
      method: "POST",
      body: raw,
      headers: { "content-type": "message/rfc822" },
    });
    const { blobId } = await upload.json();
    const mailboxIds = { [(await user.mailbox("Sent")).id]: true };
    const imported = await user.call("Email/import", { emails: { m: { blobId, mailboxIds } } });
    const identities = await user.call("Identity/get");
    const envelope = { mailFrom: { email: user.address }, rcptTo: [{ email: to }] };
    await user.call("EmailSubmission/set", {
      create: { s: { emailId: imported.created.m.id, identityId: identities.list[0].id, envelope } },
    });
  }

  test("a local contact is proven by the login, with no trust in the domain", async () => {
    const contact = await signIn(server(), server().demoUser);
    const decision = await decisionAfter((to) => contact.send({ to, subject: "Hello", text: "Are you there?" }));
    expect(decision).toMatchObject({ authority: "full", reason: expect.stringContaining("logged in") });
    expect(decision.reply).toMatchObject({ to: [{ address: contact.address }], subject: "Re: Hello" });
  });

  test.each([
    ["a local contact", () => server().demoUser.address, {}, /another account/],
    [
      "a local contact, when the domain is trusted",
      () => server().demoUser.address,
      { trust_own_domain: true },
      /no DKIM signature/,
    ],
    ["an outside contact", () => "ada@example.com", {}, /another account/],
  ])("a local account that copies the stamps cannot pass for %s", async (_name, victim, settings, why) => {
    const forgery = (to) => message({ top: copiedStamps(victim()), headers: { From: victim(), To: to } });
    const decision = await decisionAfter((to) => submitAsAnother(forgery(to), to), settings);
    expect(decision).toMatchObject({ ...refused, reason: expect.stringMatching(why) });
  });

  test("an outside contact is proven by a DMARC pass", async () => {
    const decision = await decisionAfter((to) =>
      server().deliver(message({ headers: { To: to } }), { to, proof: "pass" }),
    );
    expect(decision).toMatchObject({ authority: "full", reason: expect.stringContaining("dmarc=pass") });
  });

  test.each(["fail", "none"])("an outsider's copied stamps do not outweigh dmarc=%s", async (proof) => {
    const forgery = (to) => message({ top: copiedStamps("ada@example.com"), headers: { To: to } });
    expect(await decisionAfter((to) => server().deliver(forgery(to), { to, proof }))).toMatchObject(refused);
  });
});
