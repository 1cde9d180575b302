import { cpSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { backUp } from "@postroom/ledger/backup";
import { approveReply, heldReplies } from "@postroom/ledger/owner/approvals";
import { describeOneServer } from "@postroom/testkit/describe-mail-servers";
import { until } from "@postroom/testkit/until";
import { expect, test } from "vitest";
import { createRig } from "../support/rig.ts";
import { allTold, BRISK, dueJob, inLedger, mailWith, startReceiver } from "./support.ts";

describeOneServer("a backup", (server) => {
  test("of a running agent, restored later, resends no reply, notice, post, digest or result", async () => {
    await using rig = await createRig(server());
    using receiver = await startReceiver();
    const [owner, bo] = [await rig.newUser(), await rig.newUser()];
    const setPolicy = ({ notices, ...more }) =>
      rig.setPolicy({
        owner: owner.address,
        review: ["priority"],
        known_contacts: { [bo.address]: "priority" },
        notices: { ...notices, webhook_url: receiver.url },
        ...more,
      });
    setPolicy({ notices: { gather_minutes: 60 } });
    const first = await rig.start();
    const earlier = await rig.ask(rig.ada, { subject: "Remember", text: "The word is quince." });
    await rig.filed(await rig.receive({ from: "eve@example.test", subject: "Filtered" }), "Digest");
    const asked = await bo.send({ to: rig.address, subject: "Gathered" });
    const held = await until("the draft", () => inLedger(rig, ({ store }) => heldReplies(store)[0]));

    const jobMayEnd = Promise.withResolvers();
    const jobStarted = Promise.withResolvers();
    const usual = rig.model.script;
    rig.model.script = () => {
      jobStarted.resolve();
      return jobMayEnd.promise;
    };
    const schedules = [dueJob(rig, { name: "Brief", prompt: "Report." })];
    setPolicy({ notices: { gather_minutes: 60 }, schedules });
    await jobStarted.promise;
    const copy = join(rig.home, "backups/old");
    expect(inLedger(rig, (ledger) => backUp(ledger, copy))).toEqual({ conversations: 2 });
    expect(() => inLedger(rig, (ledger) => backUp(ledger, copy))).toThrow(/exists already/);
    for (const name of ["", ...readdirSync(copy, { recursive: true })])
      expect(statSync(join(copy, name)).mode & 0o77).toBe(0);
    expect(readFileSync(join(copy, "receipts.jsonl"), "utf8")).toContain(held.message_id);

    jobMayEnd.resolve({ text: "All is well." });
    rig.model.script = usual;
    setPolicy({ notices: BRISK, schedules, monitoring: { digest_interval_hours: 1 / 3600 } });
    inLedger(rig, ({ store }) => approveReply(store, held.message_id));
    await rig.filed(asked, "Processed");
    for (const words of ["All is well.", "Digest:", "A priority message"]) await mailWith(owner, words);
    await allTold(rig);
    await first.kill();
    const before = { sent: await rig.sent(), posts: receiver.posts.length, calls: rig.model.requests.length };

    cpSync(copy, rig.folder, { recursive: true });
    const second = await rig.start();
    inLedger(rig, ({ store }) => approveReply(store, held.message_id));
    await second.event("filed");
    await until("the digest", () => second.events("dispatched").some(({ name }) => name.startsWith("digest")));
    await allTold(rig);
    expect({ sent: await rig.sent(), posts: receiver.posts.length, calls: rig.model.requests.length }).toEqual(before);

    await rig.ask(rig.ada, { subject: "Re: Remember", inReplyTo: earlier, text: "Which word?" });
    expect(JSON.stringify(rig.model.requests.at(-1).body)).toContain("quince");
    await mailWith(owner, "Which word?");
  });
});
