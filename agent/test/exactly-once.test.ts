import { describeMailServers, describeOneServer } from "@postroom/testkit/describe-mail-servers";
import { mailShown, replyWith } from "@postroom/testkit/scripts";
import { until } from "@postroom/testkit/until";
import { expect, test } from "vitest";
import { createRig, xin } from "./support/rig.ts";

const DAY_MS = 86_400_000;

describeMailServers("exactly once", (server) => {
  test("killed after the server took the send, with its volume lost and mail waiting, it answers each once", async () => {
    await using rig = await createRig(server(), { proxied: true });
    rig.model.script = (request) => replyWith(request, `Wording ${rig.model.requests.length}`);
    // Nothing that the agent asks after the send is answered, so it can neither learn of the send nor file the mail.
    let submitted = false;
    rig.proxy.rule = ({ methods }) => {
      if (submitted) return { kind: "hang" };
      submitted = methods.includes("EmailSubmission/set");
      return submitted ? { kind: "lose-response" } : undefined;
    };
    const first = await rig.start();
    const interrupted = await rig.ada.send({ to: rig.address, subject: "Interrupted" });
    await rig.ada.waitForReply(interrupted);
    await first.kill();
    expect(first.events("replied")).toEqual([]);

    const waiting = await rig.ada.send({ to: rig.address, subject: "Waiting" });
    rig.loseVolume();
    rig.proxy.rule = () => undefined;
    await rig.start();
    for (const mail of [interrupted, waiting]) {
      expect(await rig.receiptStates(await rig.filed(mail, "Processed"))).toEqual(["surfaced", "replied"]);
      expect(await rig.repliesQueued(rig.ada, mail)).toBe(1);
    }
    expect(rig.model.requests).toHaveLength(2);
    expect([await rig.mailbox.count("Drafts"), await rig.mailbox.count("Sent")]).toEqual([0, 2]);
  });

  test("a reply refused for now is sent later with no new turn; one refused for good fails, and the owner is told", async () => {
    await using rig = await createRig(server());
    const gone = await rig.newUser();
    rig.setPolicy({ known_contacts: { [gone.address]: "direct" } });
    const accept = await server().refuse(rig.ada.address, "temporarily");
    await server().refuse(gone.address, "permanently");
    const agent = await rig.start();

    const later = await rig.ada.send({ to: rig.address });
    await agent.event("deferred");
    const never = await rig.filed(await gone.send({ to: rig.address }), "Failed");
    expect(await rig.receiptStates(never)).toEqual(["surfaced", "failed"]);
    expect(agent.events("notice", { kind: "failed" })).toMatchObject([{ text: expect.stringContaining(gone.address) }]);
    expect(await rig.mailbox.count("Inbox")).toBe(1);

    await accept();
    await rig.filed(later, "Processed");
    expect(await rig.sent()).toMatchObject([{ to: [rig.ada.address] }]);
    expect(rig.model.requests).toHaveLength(2);
  });

  test("mail is still found when push is silent, changes cannot be calculated, and the server was away", async () => {
    await using rig = await createRig(server(), { proxied: true });
    rig.proxy.silentPush = true;
    rig.proxy.editSession = ({ capabilities }) => delete capabilities["urn:ietf:params:jmap:websocket"];
    const agent = await rig.start();
    await agent.surveyed();
    await rig.ask(rig.ada, {});

    rig.proxy.rule = ({ methods, body }) => {
      if (!methods.includes("Email/changes")) return undefined;
      const refusal = ([, , id]) => ["error", { type: "cannotCalculateChanges" }, id];
      const answer = { methodResponses: JSON.parse(body).methodCalls.map(refusal), sessionState: "0" };
      return {
        kind: "respond",
        status: 200,
        headers: { "content-type": "application/json" },
        body: JSON.stringify(answer),
      };
    };
    await rig.ask(rig.ada, {});

    rig.proxy.rule = () => ({ kind: "drop" });
    const mail = await rig.ada.send({ to: rig.address });
    await agent.event("notice", { kind: "outage" });
    expect((await fetch(`${agent.url}/healthz`)).status).toBe(503);
    rig.proxy.rule = () => undefined;
    await rig.filed(mail, "Processed");
    expect(await rig.sent()).toHaveLength(3);
    expect((await fetch(`${agent.url}/healthz`)).status).toBe(200);
  });
});

describeMailServers(
  "a server that takes some recipients and refuses others",
  (server) => {
    test("the owner is told whom the reply did not reach", async () => {
      await using rig = await createRig(server());
      const bob = await rig.newUser();
      await server().refuse(rig.ada.address, "temporarily");
      rig.model.script = (request) => ({
        toolCalls: [xin("reply", mailShown(request).id, "--reply-all", "--text", "All.")],
      });
      const agent = await rig.start();
      await rig.filed(await rig.ada.send({ to: rig.address, cc: bob.address }), "Processed");
      expect(await rig.sent()).toMatchObject([{ to: [bob.address] }]);
      expect(agent.events("notice", { kind: "attention" })).toMatchObject([
        { text: expect.stringContaining(`refused ${rig.ada.address} (4`) },
      ]);
    });
  },
  { kinds: ["stalwart"] },
);

describeOneServer("a full mailbox", (server) => {
  test("a first start leaves mail over a day old where it is, and an idle agent calls no model", async () => {
    await using rig = await createRig(server());
    const receivedAt = new Date(Date.now() - 2 * DAY_MS);
    await rig.mailbox.load(
      Array.from({ length: 2_000 }, (_, n) => ({ from: rig.ada.address, subject: `Old ${n}`, receivedAt })),
    );
    const agent = await rig.start();
    await agent.event("surveyed", {}, 10);
    expect(rig.model.requests).toEqual([]);

    await rig.ask(rig.ada, {});
    expect(await rig.mailbox.count("Inbox")).toBe(2_000);
    expect(agent.events("filed").length).toBeLessThanOrEqual(1);
  });

  test("a contact is answered, in order and once, while a flood from strangers is still being listed", async () => {
    await using rig = await createRig(server(), { proxied: true });
    const receivedAt = new Date(Date.now() - 60_000);
    await rig.mailbox.load(
      Array.from({ length: 150 }, (_, n) => ({ from: `stranger-${n}@elsewhere.test`, receivedAt })),
    );
    const first = await rig.ada.send({ to: rig.address, subject: "Urgent", text: "One." });
    const second = await rig.ada.send({ to: rig.address, subject: "Re: Urgent", text: "Two.", inReplyTo: first });
    rig.proxy.editSession = ({ capabilities }) => delete capabilities["urn:ietf:params:jmap:websocket"];
    const listsFlood = ({ methods, body }) =>
      methods[0] === "Email/get" && JSON.parse(body).methodCalls[0][1].ids?.length >= 150;
    rig.proxy.rule = (exchange) => (listsFlood(exchange) ? { kind: "hang" } : undefined);
    const agent = await rig.start();

    await rig.filed(second, "Processed");
    expect(agent.events("surveyed")).toEqual([]);
    expect(rig.model.requests.map(({ prompt }) => prompt.trim().split("\n").at(-1))).toEqual(["One.", "Two."]);
    expect(await rig.sent()).toHaveLength(2);
  });

  test("a burst of 1,000 threads from a direct contact is all answered, once each", { timeout: 600_000 }, async () => {
    await using rig = await createRig(server());
    const agent = await rig.start();
    await rig.ada.sendMany(Array.from({ length: 1_000 }, (_, n) => ({ to: rig.address, subject: `Burst ${n}` })));
    await until("the burst to be filed", async () => agent.events("filed").length >= 1_000, 500_000);

    expect(await rig.mailbox.count("Processed")).toBe(1_000);
    const sent = await rig.sent();
    expect(sent).toHaveLength(1_000);
    expect(new Set(sent.map(({ messageId }) => messageId)).size).toBe(1_000);
    expect(rig.model.requests).toHaveLength(1_000);
  });
});
