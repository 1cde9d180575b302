import { consoleToken } from "@postroom/console/token";
import { describeMailServers } from "@postroom/testkit/describe-mail-servers";
import { expect, test } from "vitest";
import { createRig, isRunning } from "./support/rig.ts";

describeMailServers("the round trip", (server) => {
  test("a probe gets one threaded reply for one model call, and still one after a restart", async () => {
    await using rig = await createRig(server());
    const first = await rig.start();
    const probe = await rig.ada.send({ to: rig.address, subject: "Probe", text: "A secret question?" });
    const copy = await rig.filed(probe, "Processed");

    const reply = await rig.ada.waitForReply(probe);
    expect(reply).toMatchObject({
      from: [{ email: rig.address }],
      to: [{ email: rig.ada.address }],
      subject: "Re: Probe",
      inReplyTo: probe.messageId,
      references: probe.messageId,
      text: expect.stringContaining("A secret question?"),
    });
    expect(String(await rig.ada.raw(reply))).toMatch(/^Auto-Submitted: *auto-replied/im);
    expect(await rig.mailbox.count("Inbox")).toBe(0);
    expect(await rig.receiptStates(copy)).toEqual(["surfaced", "replied"]);

    await first.event("filed");
    const headers = { authorization: `Bearer ${consoleToken(rig.folder, {})}` };
    const metrics = await (await fetch(`${first.url}/metrics`, { headers })).text();
    expect(metrics).toContain('postroom_replies_total{authority="full"} 1\n');
    expect(metrics).toContain("postroom_messages_waiting 0\n");
    expect(await first.stop()).toEqual({ status: 0, stderr: "" });
    expect(isRunning(first.piPid)).toBe(false);
    const log = JSON.stringify(first.lines);
    for (const secret of ["secret question", "Probe", rig.login.password]) expect(log).not.toContain(secret);

    const second = await rig.start();
    await second.surveyed();
    expect(await rig.sent()).toHaveLength(1);
    expect(rig.model.requests).toHaveLength(1);
  });
});
