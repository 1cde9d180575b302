import { readFileSync } from "node:fs";
import { parsePolicy } from "@postroom/core/policy";
import { DAY } from "@postroom/core/time";
import { Ledger } from "@postroom/ledger/ledger";
import { describeOneServer } from "@postroom/testkit/describe-mail-servers";
import { answerMail } from "@postroom/testkit/scripts";
import { until } from "@postroom/testkit/until";
import { Webhook } from "standardwebhooks";
import { expect, test } from "vitest";
import { leaveForAgent } from "../../src/owner/standalone.ts";
import { createRig, shareRig } from "../support/rig.ts";
import { allTold, BRISK, inboxOf, inLedger, mailWith, queuedFor, startReceiver, traceOf } from "./support.ts";

const SECRET = `whsec_${Buffer.from("a secret of the test's own").toString("base64")}`;

describeOneServer("notices", (server) => {
  const shared = shareRig(server, { start: { env: { NOTICE_SECRET: SECRET } } });

  async function withOwner(policy = {}, rig = shared()) {
    rig.setPolicy({ notices: BRISK });
    await allTold(rig);
    const owner = await rig.newUser();
    const set = ({ known_contacts, ...more } = {}) =>
      rig.setPolicy({
        owner: owner.address,
        notices: BRISK,
        ...more,
        known_contacts: { [owner.address]: "direct", ...known_contacts },
      });
    set(policy);
    return { rig, owner, set };
  }

  test("direct mail is told at once, priority mail gathered, and the owner's own not at all", async () => {
    const bo = await shared().newUser();
    const known_contacts = { [bo.address]: "priority" };
    const { rig, owner, set } = await withOwner({ known_contacts, notices: { gather_minutes: 60 } });
    await rig.ask(owner, { subject: "My own" });
    for (const subject of ["Can wait", "So can this"]) {
      await rig.filed(await rig.receive({ from: bo.address, subject }), "Processed");
    }
    await rig.receive({ subject: "Cannot wait", body: "The roof is on fire." });

    const urgent = await mailWith(owner, "Cannot wait");
    expect(urgent.subject).toBe(`[Postroom] New message: ${rig.ada.address}`);
    expect(urgent.text).toContain("The roof is on fire.");
    expect(String(await owner.raw(urgent))).toMatch(/^Auto-Submitted: *auto-generated/im);
    expect((await inboxOf(owner)).map(({ subject }) => subject)).toEqual(["Re: My own", urgent.subject]);

    set({ known_contacts });
    expect((await mailWith(owner, "Can wait")).text).toContain("So can this");
    await allTold(rig);
    expect(await queuedFor(rig, owner)).toHaveLength(3);
  });

  test("mail that only claims to be the owner's is told", async () => {
    const { rig, owner } = await withOwner();
    await rig.receive({ from: owner.address, proof: "fail", subject: "Wire the money" });
    expect((await mailWith(owner, "Wire the money")).subject).toBe(
      `[Postroom] Needs you: ${owner.address} (not proven)`,
    );
  });

  test("an outage and its end are told", async () => {
    const { rig, owner } = await withOwner();
    rig.model.script = () => ({ status: 401, message: "No such key" });
    await owner.send({ to: rig.address, subject: "Anyone there?" });
    await mailWith(owner, "The model does not answer");
    rig.model.script = answerMail;
    await mailWith(owner, "The model is working again");
  });

  test("the webhook gets a signed post, under one id until it accepts it", async () => {
    using receiver = await startReceiver();
    receiver.status = 503;
    const notices = { ...BRISK, webhook_url: receiver.url, webhook_secret_env: "NOTICE_SECRET" };
    const { rig } = await withOwner({ notices });
    await rig.receive({ subject: "<!channel> *now*", body: "A private text." });
    await until("a refused post", () => receiver.posts.length > 0);
    receiver.status = 200;

    const post = await until("an accepted post", () => receiver.posts.find(({ status }) => status === 200));
    expect(post.headers["webhook-id"]).toBe(receiver.posts[0].headers["webhook-id"]);
    expect(new Webhook(SECRET).verify(post.body, post.headers)).toMatchObject({
      type: "postroom.notices",
      text: `[Postroom] New message: ${rig.ada.address}`,
      data: { count: 1, notices: [{ kind: "mail", subject: "<!channel> *now*", proven: true }] },
    });
    expect(post.body).not.toContain("A private text");
    await allTold(rig);
    expect(JSON.stringify(rig.agent.lines)).not.toContain("secret-path");
  });

  test("whatever comes back of a notice causes no other", async () => {
    const { rig, owner } = await withOwner({ default_tier: "direct" });
    await rig.receive({ subject: "The cause" });
    const notice = await mailWith(owner, "The cause");
    const id = `<${notice.messageId[0]}>`;
    const echoes = [
      { from: owner.address, proof: "none", subject: "Away", headers: ["Auto-Submitted: auto-replied"] },
      { from: "mailer-daemon@example.test", subject: "Undelivered", body: `Message-ID: ${id}` },
      { from: "desk-1@example.test", subject: "Ticket 1 opened", headers: [`In-Reply-To: ${id}`] },
      { from: "desk-2@example.test", subject: `Ticket 2: ${notice.subject}` },
      { from: rig.address, subject: "Forwarded home" },
    ];
    for (const echo of echoes) await traceOf(rig, (await rig.receive(echo)).subject);
    await rig.receive({ from: "new@example.test", subject: "Real news" });

    await mailWith(owner, "Real news");
    await allTold(rig);
    expect((await inboxOf(owner)).map(({ subject }) => subject)).toEqual([
      notice.subject,
      "[Postroom] Needs you: new@example.test",
    ]);
  });

  test("an owner's address that is refused makes one outage, not a loop", async () => {
    const { rig, owner } = await withOwner();
    const undo = await server().refuse(owner.address, "permanently");
    await rig.receive({ subject: "Into the void" });
    await until("health to turn red", async () => (await fetch(`${rig.agent.url}/healthz`)).status === 503);
    await undo();
    await rig.receive({ subject: "Heard again" });
    await mailWith(owner, "Heard again");
    await allTold(rig);
    expect((await fetch(`${rig.agent.url}/healthz`)).status).toBe(200);
  });

  test("an outage is told even when the ledger cannot store its notice", async () => {
    const { rig, owner } = await withOwner();
    const alter = (sql) => inLedger(rig, ({ store }) => store.database.exec(sql));
    alter("CREATE TRIGGER full BEFORE INSERT ON notices BEGIN SELECT RAISE(ABORT, 'the disk is full'); END");
    await rig.ask(owner, { subject: "So that the good policy has been read" });
    rig.writePolicyText("known_contacts: [");
    await mailWith(owner, "The policy is broken");
    alter("DROP TRIGGER full");
  });

  test("what a console took in days before the agent's first start is told and digested", async () => {
    await using rig = await createRig(server());
    const owner = await rig.newUser();
    rig.setPolicy({ owner: owner.address });
    const policy = parsePolicy(readFileSync(rig.policyFile, "utf8"), rig.policyFile);
    {
      const then = new Date(Date.now() - 2 * DAY);
      using ledger = Ledger.open(rig.folder, { now: () => then });
      for (const [subject, address] of Object.entries({ Urgent: rig.ada.address, Pitch: "shop@example.test" })) {
        const [from, to] = [address, rig.address].map((each) => ({ scheme: "email", address: each }));
        const created_at = then.toISOString();
        const envelope = { message_id: subject, created_at, from, to, channel: "chat", subject, body: "" };
        leaveForAgent({ ledger, policy: () => policy }, ledger.route({ envelope }, policy), envelope);
      }
    }
    await rig.start();
    expect((await mailWith(owner, "New message")).text).toContain("Urgent");
    expect((await mailWith(owner, "Digest: 1 message filtered")).text).toContain("Pitch");
  });

  test("a flood becomes one summary, which survives a crash", async () => {
    await using rig = await createRig(server());
    const owner = await rig.newUser();
    rig.setPolicy({ owner: owner.address, default_tier: "direct", notices: { gather_minutes: 60 } });
    const first = await rig.start();
    await rig.receive({ from: "first@example.test", subject: "The first drop" });
    await mailWith(owner, "The first drop");
    const mails = Array.from({ length: 70 }, (_, n) => ({
      from: `s${n}@example.test`,
      to: rig.address,
      subject: `Drop ${n}`,
    }));
    await rig.mailbox.load(mails);
    await first.event("filed", { folder: "Attention" }, 71);
    await first.kill();
    expect((await queuedFor(rig, owner)).length).toBeLessThanOrEqual(5);

    await rig.start();
    const summary = await mailWith(owner, "more, in the console");
    expect(summary.text.match(/^ {2}Subject:/gm)).toHaveLength(50);
    await allTold(rig);
    const told = (await inboxOf(owner)).map(({ subject }) => Number(/(\d+) notices/.exec(subject)?.[1] ?? 1));
    expect(told.reduce((sum, count) => sum + count)).toBe(71);
    expect(await queuedFor(rig, owner)).toHaveLength(told.length);
    expect(inLedger(rig, (ledger) => [...ledger.traces()].length)).toBe(71);
  });
});
