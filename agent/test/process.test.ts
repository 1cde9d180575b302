import { describeOneServer } from "@postroom/testkit/describe-mail-servers";
import { answerMail } from "@postroom/testkit/scripts";
import { until } from "@postroom/testkit/until";
import { expect, test } from "vitest";
import { createRig } from "./support/rig.ts";

/** Makes Pi take two seconds, in which the host signs in, and then fail. */
const STALL_PI = `if (process.argv.includes("rpc")) await new Promise(() => setTimeout(process.exit, 2000, 1));`;

describeOneServer("the process", (server) => {
  test("SIGTERM lets a running turn finish, and the next start remembers the conversation", async () => {
    await using rig = await createRig(server());
    const release = Promise.withResolvers();
    rig.model.script = (request) => release.promise.then(() => answerMail(request));
    const first = await rig.start();
    const mail = await rig.ada.send({ to: rig.address, subject: "Colours", text: "Mine is teal." });
    await until("the turn", async () => rig.model.requests.length === 1);
    const exited = first.stop();
    await until("the stop to begin", async () => (await fetch(`${first.url}/readyz`)).status === 503);
    release.resolve();
    expect(await exited).toEqual({ status: 0, stderr: "" });
    expect(await rig.mailbox.count("Processed")).toBe(1);

    await rig.start();
    await rig.ask(rig.ada, {
      subject: "Re: Colours",
      text: "Which is mine?",
      inReplyTo: await rig.ada.waitForReply(mail),
    });
    expect(JSON.stringify(rig.model.requests[1].body)).toContain("Mine is teal.");
  });

  test("a start waits for no call on the account's mail, and then fetches none of the old", async () => {
    await using rig = await createRig(server(), { proxied: true });
    const old = { from: "x@elsewhere.test", receivedAt: new Date("2020-01-01") };
    await rig.mailbox.load(Array.from({ length: 50 }, (_, n) => ({ ...old, subject: `Old ${n}` })));
    const isOnMail = ({ methods }) => methods.some((name) => name.startsWith("Email"));
    rig.proxy.rule = (exchange) => (isOnMail(exchange) ? { kind: "hang" } : undefined);
    await (await rig.start()).kill();

    rig.proxy.rule = undefined;
    await (await rig.start()).event("surveyed", { found: 0 });
    const calls = rig.proxy.exchanges.filter(isOnMail).flatMap(({ body }) => JSON.parse(body).methodCalls);
    expect(calls.map(([name]) => name)).toContain("Email/query");
    const fetched = calls.flatMap(([name, { ids }]) => (name === "Email/get" && ids) || []);
    const stored = await rig.mailbox.emails("Inbox");
    expect(stored).toHaveLength(50);
    expect(stored.filter(({ id }) => fetched.includes(id))).toEqual([]);
  });

  test("the outbox is fenced ahead of any mail: once Pi is up, and again when the policy names another folder", async () => {
    await using rig = await createRig(server(), { proxied: true });
    const fences = () => rig.proxy.exchanges.filter(({ body }) => body.includes("postroom-marker")).length;
    const stalled = rig.launch({
      env: { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(STALL_PI)}` },
    });
    await until("the sign-in", () => rig.proxy.exchanges.some(({ methods }) => methods.includes("Mailbox/set")));
    expect(await stalled.exited).toMatchObject({ status: 1, stderr: expect.stringContaining("Pi exited") });
    expect(fences()).toBe(0);

    await rig.start();
    await until("the fence", () => fences() === 1);
    await rig.mailbox.call("Mailbox/set", { create: { agent: { name: "Agent" } } });
    rig.setPolicy({ mail: { folder: "Agent" } });
    await until("the second fence", () => fences() === 2);
  });

  test("when Pi dies it is started again, and the turn that was cut short runs again", async () => {
    await using rig = await createRig(server());
    const agent = await rig.start();
    rig.model.script = (request) => {
      if (rig.model.requests.length > 1) return answerMail(request);
      process.kill(agent.piPid, "SIGKILL");
      return { text: "Too late." };
    };
    expect((await rig.ask(rig.ada, { text: "Still there?" })).text).toContain("Still there?");
    expect(agent.events("pi-restarted")).toHaveLength(1);
    expect(await rig.sent()).toHaveLength(1);

    const second = await rig.launch().exited;
    expect(second).toEqual({ status: 1, stderr: expect.stringContaining(`Another agent is running on ${rig.folder}`) });
    await rig.ask(rig.ada, {});
  });

  test("the owner's own account is refused, with nothing moved, until a folder is named", async () => {
    await using rig = await createRig(server());
    await rig.ada.send({ to: rig.address, subject: "Personal" });
    await until("the delivery", () => rig.mailbox.count("Inbox"));
    const before = new Set(await rig.mailbox.mailboxes());
    rig.setPolicy({ owner: rig.address });
    expect(await rig.launch().exited).toEqual({ status: 1, stderr: expect.stringContaining("mail.folder") });
    expect(new Set(await rig.mailbox.mailboxes())).toEqual(before);

    await rig.mailbox.call("Mailbox/set", { create: { agent: { name: "Agent" } } });
    rig.setPolicy({ owner: rig.address, mail: { folder: "Agent" } });
    const agent = await rig.start();
    await rig.mailbox.load([{ from: "x@elsewhere.test", subject: "For the agent" }], "Agent");
    await agent.event("filed", { folder: "Digest" });

    rig.setPolicy({ known_contacts: { [rig.address]: "direct" } });
    expect((await agent.event("survey-failed")).text).toContain("mail.folder");
    expect(await rig.mailbox.count("Inbox")).toBe(1);
  });

  test.for([
    ["a wrong password", () => ({ env: { XIN_BASIC_PASS: "wrong" } }), () => /refused the login|password/i],
    ["a missing policy file", ({ home }) => ({ policy: `${home}/nowhere.yaml` }), () => /nowhere\.yaml does not exist/],
    ["a port in use", ({ model }) => ({ port: Number(new URL(model.url).port) }), () => /Choose another with --port/],
    ["an unknown profile", () => ({ profile: "nobody" }), () => /Outfitter could not compose the profile.*nobody/],
  ])("%s ends the start with its cause, and no mail is touched", async ([, options, cause]) => {
    await using rig = await createRig(server());
    await rig.ada.send({ to: rig.address });
    expect(await rig.launch(options(rig)).exited).toEqual({ status: 1, stderr: expect.stringMatching(cause()) });
    expect(await rig.mailbox.count("Inbox")).toBe(1);
  });
});
