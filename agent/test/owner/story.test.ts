import { consoleLink, consoleToken } from "@postroom/console/token";
import { launchChromium, whyNoChromium } from "@postroom/testkit/chromium";
import { describeOneServer } from "@postroom/testkit/describe-mail-servers";
import { until } from "@postroom/testkit/until";
import { Webhook } from "standardwebhooks";
import { expect, test } from "vitest";
import { createRig } from "../support/rig.ts";
import { BRISK, inLedger, mailWith, queuedFor, scoring, traceOf } from "./support.ts";

describeOneServer("the whole story", (server) => {
  test("a stranger is digested, writes again, is judged and made a contact in Chromium, and is answered", async ({
    skip,
  }) => {
    skip(Boolean(whyNoChromium()), whyNoChromium());
    await using rig = await createRig(server());
    const [owner, stranger] = [await rig.newUser(), await rig.newUser()];
    rig.setPolicy({ owner: owner.address, classifier: {} });
    rig.model.script = scoring({ importance: 0.3, confidence: 0.9 });
    const agent = await rig.start();

    const subject = "Your <b>talk</b> in May";
    await rig.filed(await stranger.send({ to: rig.address, subject, text: "Would you speak?" }), "Digest");
    // The protocol's times are whole seconds, and a resend is a later message.
    const { message_id, created_at } = await traceOf(rig, subject);
    await until("the next second", () => Date.now() > Date.parse(created_at) + 1000);
    await rig.filed(await stranger.send({ to: rig.address, subject: `${subject}?`, text: "Would you?" }), "Digest");
    const alert = await mailWith(owner, "the sender wrote much the same again");
    expect(alert.text).toContain(subject);

    await using browser = await launchChromium();
    const page = await browser.newPage();
    await page.goto(consoleLink(agent.url, rig.folder, {}));
    await page.getByRole("link", { name: subject, exact: true }).waitFor();
    await page.goto(/Open: +(\S+)/.exec(alert.text)[1]);
    await page.getByText("Would you speak?").first().waitFor();
    await page.getByRole("button", { name: "Should have surfaced" }).click();
    await page.getByRole("button", { name: "Should have surfaced", pressed: true }).waitFor();
    const saved = page.waitForResponse((response) => response.request().postData()?.includes(stranger.address));
    await page.getByLabel(`Tier of ${stranger.address}`).selectOption("priority");
    expect((await saved).ok()).toBe(true);
    expect(await queuedFor(rig, stranger)).toEqual([]);

    const reply = await rig.ask(stranger, { subject: "The dates", text: "Is the ninth free?" });
    expect(reply.text).toContain("Is the ninth free?");
    expect(await queuedFor(rig, stranger)).toHaveLength(1);
    expect(await traceOf(rig, "The dates")).toMatchObject({
      tier_assigned: "priority",
      tier_source: "manual_override",
    });
    expect(inLedger(rig, (ledger) => ledger.message(message_id).verdict)).toBe("should_have_surfaced");
  });

  test("a stranger who tries the webhook after mail raises the alert, and no route but health is open", async () => {
    await using rig = await createRig(server());
    const owner = await rig.newUser();
    const secret = `whsec_${Buffer.from("a secret of the test's own making").toString("base64")}`;
    const webhooks = [{ name: "form", secret_env: "FORM_SECRET", senders: ["*"] }];
    rig.setPolicy({ owner: owner.address, notices: BRISK, classifier: {}, webhooks });
    rig.model.script = scoring({ importance: 0.3, confidence: 0.9 });
    const { url } = await rig.start({
      env: { FORM_SECRET: secret, POSTROOM_METRICS_TOKEN: "scraper" },
      host: "0.0.0.0",
    });
    const local = url.replace("0.0.0.0", "127.0.0.1");
    await rig.filed(await rig.receive({ from: "eve@example.test", subject: "An invoice" }), "Digest");

    const body = JSON.stringify({
      message_id: "1",
      created_at: new Date(Date.now() + 1000).toISOString(),
      from: { scheme: "email", address: "eve@example.test" },
      to: { scheme: "email", address: rig.address },
      channel: "web",
      subject: "Is anybody reading?",
      body: "Nobody writes back to me.",
    });
    const now = new Date();
    const headers = {
      "content-type": "application/json",
      "webhook-id": "1",
      "webhook-timestamp": String(Math.floor(now.getTime() / 1000)),
      "webhook-signature": new Webhook(secret).sign("1", now, body),
    };
    const response = await fetch(`${local}/v1/messages`, { method: "POST", headers, body });
    expect(await response.json()).toMatchObject({ state: "digested" });
    expect((await mailWith(owner, "the sender tried another channel")).text).toContain(`${local}/#/mail/`);
    expect(await traceOf(rig, "Is anybody reading?")).toMatchObject({ ai_score: 0.3 });

    expect((await fetch(`${local}/v1/messages`, { method: "POST", body })).status).toBe(401);
    const statusOf = async (path, token = "") =>
      (await fetch(local + path, { headers: { authorization: `Bearer ${token}` } })).status;
    expect([await statusOf("/"), await statusOf("/metrics"), await statusOf("/healthz")]).toEqual([401, 401, 200]);
    expect([await statusOf("/", "scraper"), await statusOf("/metrics", "scraper")]).toEqual([401, 200]);
    expect(await statusOf("/metrics", consoleToken(rig.folder, {}))).toBe(200);
  });
});
