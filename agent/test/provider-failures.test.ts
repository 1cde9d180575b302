import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describeOneServer } from "@postroom/testkit/describe-mail-servers";
import { answerMail, mailShown } from "@postroom/testkit/scripts";
import { until } from "@postroom/testkit/until";
import { expect, test } from "vitest";
import { createRig, shareRig, xin } from "./support/rig.ts";

const health = async ({ url }) => (await fetch(`${url}/healthz`)).json();

describeOneServer("a failing model", (server) => {
  const shared = shareRig(server);

  test.for([
    ["is down", { status: 500 }],
    ["refuses the key", { status: 401, message: "Incorrect key" }],
    ["is out of credit, and says so as a bad request", { status: 400, message: "Your credit balance is too low" }],
  ])("when the provider %s, mail waits, health turns red and the owner is told once", async ([, failure]) => {
    const rig = shared();
    const outages = rig.agent.events("notice", { kind: "outage" }).length;
    rig.model.script = () => failure;
    const mail = await rig.ada.send({ to: rig.address });
    await until("a fourth try", async () => rig.model.requests.filter((request) => mailShown(request).id).length >= 4);
    expect(await health(rig.agent)).toEqual({ healthy: false, problems: ["model"] });
    expect(await rig.mailbox.count("Inbox")).toBe(1);

    rig.model.script = answerMail;
    expect(await rig.receiptStates(await rig.filed(mail, "Processed"))).toEqual(["surfaced", "replied"]);
    expect(await health(rig.agent)).toEqual({ healthy: true, problems: [] });
    expect(rig.agent.events("notice", { kind: "outage" })).toHaveLength(outages + 1);
  });

  test("the provider is left alone for as long as its Retry-After asks, and one refusal is no outage", async () => {
    const rig = shared();
    const notices = rig.agent.events("notice", { kind: "outage" }).length;
    let notBefore = 0;
    let early = 0;
    rig.model.script = (request) => {
      if (notBefore === 0) {
        notBefore = Date.now() + 2_900;
        return { status: 429, headers: { "Retry-After": "3" } };
      }
      if (Date.now() < notBefore) early++;
      return answerMail(request);
    };
    await rig.ask(rig.ada, {});
    expect([rig.model.requests.length, early]).toEqual([2, 0]);
    expect(rig.agent.events("notice", { kind: "outage" })).toHaveLength(notices);
  });

  test("when the provider falls silent in the middle of a turn, the mail waits and does not fail", async () => {
    const rig = shared();
    rig.setPolicy({ limits: { turn_seconds: 5 } });
    const back = Promise.withResolvers();
    rig.model.script = (request) =>
      rig.model.requests.length === 1 ? { toolCalls: [xin("--help")] } : back.promise.then(() => answerMail(request));
    const mail = await rig.ada.send({ to: rig.address });
    const tries = () => rig.model.requests.filter((request) => mailShown(request).id && !request.toolResults.length);
    await until("a second try", async () => tries().length === 2, 60_000);
    rig.setPolicy({});
    back.resolve();
    expect(await rig.receiptStates(await rig.filed(mail, "Processed"))).toEqual(["surfaced", "replied"]);
  });

  test("a message that keeps failing goes to Failed, holds nothing up, and is not quoted in the log", async () => {
    const rig = shared();
    rig.model.script = (request) =>
      request.prompt.includes("poison") ? { status: 400, message: "Cannot process: poison" } : answerMail(request);
    const bad = await rig.ada.send({ to: rig.address, text: "poison" });
    await rig.ask(rig.ada, { subject: "Wholesome" });
    expect(await rig.receiptStates(await rig.filed(bad, "Failed"))).toEqual(["surfaced", "failed"]);
    expect(rig.agent.events("notice", { kind: "failed" })).toHaveLength(1);
    expect(await health(rig.agent)).toMatchObject({ healthy: true });
    expect(JSON.stringify(rig.agent.lines)).not.toContain("poison");
  });

  test("a provider that quotes the key in its refusal does not get it into the log", async () => {
    const rig = shared();
    rig.model.script = (request) =>
      rig.model.requests.length <= 3 ? { status: 401, message: `Bad key [${request.apiKey}]` } : answerMail(request);
    await rig.ask(rig.ada, {});
    expect(rig.agent.events("notice", { kind: "outage" }).at(-1).text).toContain("Bad key [(key)]");
  });

  test("with no key, mail waits until one is added, and a key file that changes is never put back", async () => {
    await using rig = await createRig(server());
    const { apiKey: _, ...keyless } = rig.model.piModels.providers.scripted;
    rig.writePi("models.json", { providers: { scripted: keyless } });
    const agent = await rig.start();
    expect((await agent.event("notice", { kind: "outage" })).text).toContain('No API key for the provider "scripted"');
    const mail = await rig.ada.send({ to: rig.address });
    await agent.surveyed();

    rig.writePi("auth.json", { scripted: { type: "api_key", key: "added-later" } });
    await rig.filed(mail, "Processed");
    expect(rig.model.requests).toMatchObject([{ apiKey: "added-later" }]);
    await agent.stop();
    expect(readFileSync(join(rig.piFolder, "auth.json"), "utf8")).toContain("added-later");
  });
});
