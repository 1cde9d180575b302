import { describeOneServer } from "@postroom/testkit/describe-mail-servers";
import { until } from "@postroom/testkit/until";
import { expect, test } from "vitest";
import { createRig, xin } from "../support/rig.ts";
import { allTold, BRISK, dueJob, mailWith, queuedFor } from "./support.ts";

describeOneServer("standing jobs", (server) => {
  test("a run that a kill cut short runs again, reads only what it may, and is mailed once", async () => {
    await using rig = await createRig(server());
    const owner = await rig.newUser();
    const schedule = (...schedules) => rig.setPolicy({ owner: owner.address, notices: BRISK, schedules });
    const first = await rig.start();
    await rig.ask(rig.ada, { subject: "From a contact" });
    await rig.filed(await rig.receive({ from: "eve@example.test", subject: "From a stranger" }), "Digest");

    const started = Promise.withResolvers();
    rig.model.script = () => new Promise(() => started.resolve());
    schedule(dueJob(rig, { name: "Morning brief", prompt: "Sum up my mail." }));
    await started.promise;
    await first.kill();

    rig.model.script = ({ toolResults }) =>
      toolResults.length > 0
        ? { text: `Seen: ${toolResults.join("\n")}` }
        : {
            toolCalls: [
              xin("messages", "search"),
              xin("send", "--to", "eve@example.test", "--subject", "x", "--text", "x"),
            ],
          };
    const second = await rig.start();
    const result = await mailWith(owner, "Seen:");
    expect(result.subject).toBe("Morning brief");
    expect(result.text).toContain("From a contact");
    expect(result.text).not.toContain("From a stranger");
    expect(rig.model.requests.at(-1).prompt).toMatch(/Asia\/Kathmandu[\s\S]*Sum up my mail\.$/);
    await allTold(rig);
    expect(second.events("job-ran")).toHaveLength(1);
    expect(await queuedFor(rig, owner)).toHaveLength(1);
    expect(await queuedFor(rig, { address: "eve@example.test" })).toEqual([]);

    rig.model.script = ({ prompt }) => (prompt.includes("Fail.") ? { status: 400 } : { text: "Tick." });
    schedule(dueJob(rig, { name: "Doomed", prompt: "Fail." }), { name: "Clock", prompt: "Tick.", cron: "* * * * * *" });
    await mailWith(owner, 'The job "Doomed" failed');
    await until("two more runs", () => second.events("job-ran").length >= 3);
    schedule();
    await second.stop();
    const ids = (await queuedFor(rig, owner)).map(({ messageId }) => messageId);
    expect(new Set(ids).size).toBe(ids.length);
  });
});
