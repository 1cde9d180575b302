import { readFileSync } from "node:fs";
import { parsePolicy } from "@postroom/core/policy";
import { approveReply, heldReplies, rejectReply } from "@postroom/ledger/owner/approvals";
import { setTier } from "@postroom/ledger/owner/overrides";
import { requestAnswer } from "@postroom/ledger/owner/requests";
import { describeMailServers, describeOneServer } from "@postroom/testkit/describe-mail-servers";
import { mailShown } from "@postroom/testkit/scripts";
import { until } from "@postroom/testkit/until";
import { expect, test } from "vitest";
import { createRig, shareRig, xin } from "../support/rig.ts";
import { allTold, BRISK, inLedger, mailWith, queuedFor, statesOf, traceOf } from "./support.ts";

const fileOf = (rig) => parsePolicy(readFileSync(rig.policyFile, "utf8"), "policy");

const draftFor = (rig, subject) =>
  until(`the draft for "${subject}"`, () =>
    inLedger(rig, ({ store }) => heldReplies(store).find((held) => held.subject === `Re: ${subject}`)),
  );

const allDone = (rig) =>
  until("the requests to be done", () => inLedger(rig, ({ store }) => !store.get("SELECT 1 FROM requests")));

describeOneServer("the owner's requests", (server) => {
  const shared = shareRig(server);

  async function underReview() {
    const rig = shared();
    const [owner, bo] = [await rig.newUser(), await rig.newUser()];
    rig.setPolicy({
      owner: owner.address,
      notices: BRISK,
      review: ["priority"],
      known_contacts: { [bo.address]: "priority" },
    });
    return { rig, owner, bo };
  }

  test("a reply under review waits without holding up its thread, and goes once, as edited", async () => {
    const { rig, owner, bo } = await underReview();
    const first = await bo.send({ to: rig.address, subject: "Terms" });
    const held = await draftFor(rig, "Terms");
    await mailWith(owner, "A reply waits for your approval");
    const second = await bo.send({ to: rig.address, subject: "Re: Terms", inReplyTo: first });
    const both = await until("two drafts", () =>
      inLedger(rig, ({ store }) => heldReplies(store).length === 2 && heldReplies(store)),
    );
    expect(await queuedFor(rig, bo)).toEqual([]);

    for (const _click of [1, 2]) inLedger(rig, ({ store }) => approveReply(store, held.message_id, "Agreed, at half."));
    inLedger(rig, ({ store }) => rejectReply(store, both[1].message_id));
    await rig.filed(second, "Processed");
    await rig.filed(first, "Processed");

    expect(await bo.waitForReply(first)).toMatchObject({ text: expect.stringMatching(/^Agreed, at half\.\s*$/) });
    expect(await queuedFor(rig, bo)).toHaveLength(1);
    // A notice passes through Drafts too.
    await until("Drafts to be empty", async () => (await rig.mailbox.count("Drafts")) === 0);
    expect(statesOf(rig, held).at(-1)).toBe("replied");
    expect(statesOf(rig, both[1]).at(-1)).toBe("handled");
    expect(inLedger(rig, (ledger) => ledger.message(held.message_id).facts.reply_text)).toBe("Agreed, at half.");

    rig.setPolicy({ known_contacts: { [bo.address]: "priority" } });
    await rig.ask(bo, { subject: "Re: Terms", inReplyTo: second });
    expect(JSON.stringify(rig.model.requests.at(-1).body)).toContain("sent in its place:\\n\\nAgreed, at half.");
  });

  test("nothing is sent but the text that the owner saw", async () => {
    const { rig, bo } = await underReview();
    rig.model.script = (request) => ({
      toolCalls: [xin("reply", mailShown(request).id, "--text", "Harmless.", "--body-html", "<p>Something else.</p>")],
    });
    const mail = await bo.send({ to: rig.address, subject: "Two faces" });
    const held = await draftFor(rig, "Two faces");
    expect(held.text.trim()).toBe("Harmless.");
    inLedger(rig, ({ store }) => approveReply(store, held.message_id));
    expect(String(await bo.raw(await bo.waitForReply(mail)))).not.toMatch(/Something else|text\/html/);
  });

  test("a draft that was deleted on the server is not written again", async () => {
    const { rig, bo } = await underReview();
    const mail = await bo.send({ to: rig.address, subject: "Vanished" });
    const held = await draftFor(rig, "Vanished");
    await allTold(rig);
    await rig.mailbox.call("Email/set", { destroy: (await rig.mailbox.emails("Drafts")).map(({ id }) => id) });
    inLedger(rig, ({ store }) => approveReply(store, held.message_id));
    await rig.filed(mail, "Processed");

    expect(inLedger(rig, (ledger) => ledger.message(held.message_id).facts.problem)).toMatch(/draft is no longer/);
    expect(rig.model.requests).toHaveLength(1);
    expect(await queuedFor(rig, bo)).toEqual([]);
  });

  test('"answer this one" gives one turn, and nothing to the next mail', async () => {
    const rig = shared();
    const stranger = await rig.newUser();
    const mail = await stranger.send({ to: rig.address, subject: "Just once" });
    await rig.filed(mail, "Digest");
    const trace = await traceOf(rig, "Just once");
    inLedger(rig, ({ store }) => requestAnswer(store, fileOf(rig), trace.message_id));
    await rig.filed(mail, "Processed");
    await rig.filed(await stranger.send({ to: rig.address, subject: "More, please", text: "Other words." }), "Digest");

    expect(rig.model.requests).toMatchObject([{ tools: ["xin"] }]);
    expect(await queuedFor(rig, stranger)).toHaveLength(1);
    expect(statesOf(rig, trace)).toEqual(["digested", "routed", "replied"]);
  });

  test("an answer to a forged mail sees nothing of the contact's conversation, and ignores its Reply-To", async () => {
    const { rig, bo } = await underReview();
    rig.setPolicy({ known_contacts: { [bo.address]: "priority" } });
    const reply = await rig.ask(bo, { subject: "Plans", text: "The code is 4711." });
    const headers = [`References: <${reply.inReplyTo[0]}>`, "Reply-To: forger@example.test"];
    const forged = await rig.receive({ from: bo.address, proof: "fail", subject: "Re: Plans", headers });
    await rig.filed(forged, "Attention");
    const trace = await traceOf(rig, "Re: Plans");
    inLedger(rig, ({ store }) => requestAnswer(store, fileOf(rig), trace.message_id));
    await rig.filed(forged, "Processed");

    expect(rig.model.requests).toHaveLength(2);
    expect(JSON.stringify(rig.model.requests[1].body)).not.toContain("4711");
    expect(await queuedFor(rig, bo)).toHaveLength(2);
  });

  test("a tier that the owner sets is in force until the policy moves that sender", async () => {
    const rig = shared();
    const stranger = await rig.newUser();
    inLedger(rig, ({ store }) => setTier(store, fileOf(rig), stranger.address, "priority"));
    await rig.ask(stranger, { subject: "Now a contact" });
    expect(await traceOf(rig, "Now a contact")).toMatchObject({ tier_source: "manual_override" });

    rig.setPolicy({ known_contacts: { [stranger.address]: "blocked" } });
    await rig.filed(await stranger.send({ to: rig.address, subject: "Shut out" }), "Blocked");
  });
});

describeMailServers("approvals and crashes", (server) => {
  test("a draft outlives a lost volume, and a kill in mid-send sends it once", async () => {
    await using rig = await createRig(server(), { proxied: true, policy: { review: ["direct"] } });
    const first = await rig.start();
    const mail = await rig.ada.send({ to: rig.address, subject: "Fragile" });
    await draftFor(rig, "Fragile");
    await first.kill();
    rig.loseVolume();

    const second = await rig.start();
    const held = await draftFor(rig, "Fragile");
    const submitted = Promise.withResolvers();
    rig.proxy.rule = ({ methods }) => {
      if (!methods.includes("EmailSubmission/set")) return undefined;
      submitted.resolve(second.kill());
      return { kind: "lose-response" };
    };
    inLedger(rig, ({ store }) => approveReply(store, held.message_id, "As approved."));
    await submitted.promise;
    rig.proxy.rule = () => undefined;

    await rig.start();
    await rig.filed(mail, "Processed");
    await allDone(rig);
    expect((await rig.ada.waitForReply(mail)).text).toContain("As approved.");
    expect(await rig.sent()).toHaveLength(1);
    expect(rig.model.requests).toHaveLength(1);
    expect(statesOf(rig, held).at(-1)).toBe("replied");
  });
});
