import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describeOneServer } from "@postroom/testkit/describe-mail-servers";
import { until } from "@postroom/testkit/until";
import { expect, test } from "vitest";
import { createRig } from "../support/rig.ts";
import { allTold, BRISK, mailWith, traceOf } from "./support.ts";

const PERIOD_MS = 2000;

const digestsOf = (rig) =>
  readFileSync(join(rig.folder, "filtered-digests.jsonl"), "utf8")
    .split("\n")
    .slice(0, -1)
    .map((line) => JSON.parse(line));

describeOneServer("the digest", (server) => {
  test("is mailed as text and HTML, never empty, with no gap or overlap over downtime", async () => {
    await using rig = await createRig(server());
    const owner = await rig.newUser();
    const every = (hours) =>
      rig.setPolicy({ owner: owner.address, notices: BRISK, monitoring: { digest_interval_hours: hours } });
    const mailed = async () => (await owner.emails()).filter(({ subject }) => subject.includes("Digest"));
    const periodsPass = async (count) => {
      const wanted = digestsOf(rig).length + count;
      await until("periods to pass", () => digestsOf(rig).length >= wanted);
    };

    every(12);
    const first = await rig.start();
    const subject = '<img src=x onerror="alert(1)"> & co';
    await rig.filed(await rig.receive({ from: "shop@example.test", subject, body: "Buy." }), "Digest");
    await rig.filed(await rig.receive({ from: "eve@example.test", subject: "My invoice", headers: [] }), "Digest");
    await first.kill();

    const stoppedAt = Date.now();
    await until("two periods of downtime", () => Date.now() > stoppedAt + 2 * PERIOD_MS);
    every(PERIOD_MS / 3_600_000);
    await rig.start();
    const digest = await mailWith(owner, "Digest: 2 messages filtered");
    expect(digest.text).toContain(`- shop@example.test: ${subject}`);
    const { list } = await owner.call("Email/get", {
      ids: [digest.id],
      properties: ["htmlBody", "bodyValues"],
      fetchHTMLBodyValues: true,
    });
    const html = list[0].bodyValues[list[0].htmlBody[0].partId].value;
    expect(html).toContain("&lt;img src=x onerror=&quot;alert(1)&quot;&gt; &amp; co</a>");
    expect(html).not.toContain("<img");

    await rig.receive({
      from: "mailer-daemon@example.test",
      subject: "Undelivered",
      body: `Message-ID: <${digest.messageId[0]}>`,
    });
    await traceOf(rig, "Undelivered");
    await periodsPass(2);
    await allTold(rig);
    expect(await mailed()).toHaveLength(1);

    await rig.receive({ from: "eve@example.test", subject: "My invoice!" });
    const next = await mailWith(owner, "1 possibly missed");
    expect(next.text).toMatch(/Possibly missed \(1\)\s+- eve@example.test: My invoice\s[\s\S]*Filtered \(1\)/);

    const digests = digestsOf(rig);
    expect(digests.slice(1).map(({ period_start }) => period_start)).toEqual(
      digests.slice(0, -1).map(({ period_end }) => period_end),
    );
    expect(digests.reduce((sum, { stats }) => sum + stats.total_filtered, 0)).toBe(4);
  });
});
