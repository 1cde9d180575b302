import { chmodSync, existsSync } from "node:fs";
import { join } from "node:path";
import { describeMailServers, describeOneServer } from "@postroom/testkit/describe-mail-servers";
import { startFaultProxy } from "@postroom/testkit/fault-proxy";
import { expect, onTestFinished, test } from "vitest";
import { newcomer } from "./newcomer.ts";

const found = (status, text, remedy = "") => ({
  status,
  text: expect.stringContaining(text),
  ...(remedy && { remedy: expect.stringContaining(remedy) }),
});

describeOneServer("doctor", (server) => {
  test("reports independent faults in one run, and what it could not check", async () => {
    const user = await newcomer(server());
    user.configure("known_contact: {}\n");
    chmodSync(join(user.state, "secrets.env"), 0o644);
    user.model.script = () => ({ status: 401, message: "Bad key" });

    expect(await user.doctor({ XIN_BASIC_PASS: "wrong" })).toMatchObject({
      status: 1,
      policy: found("failure", "known_contacts"),
      disk: found("failure", "open to other users", "chmod 600"),
      login: found("failure", "refused the login", "login"),
      sending: found("skipped", "there is no login"),
      "sender proof": found("skipped", "there is no login"),
      model: found("failure", "Bad key", "key"),
    });
  });

  test("says when a port does not speak TLS", async () => {
    const user = await newcomer(server(), { model: false });
    user.configure({}, user.model.url.replace("http:", "https:"));

    expect((await user.doctor()).login).toMatchObject(found("failure", "cannot be reached", "does not speak TLS"));
  });

  test("refuses a folder that the agent files into, and the owner's inbox under another name", async () => {
    const user = await newcomer(server(), { model: false });
    const inbox = await user.mailbox.mailbox("Inbox");
    await user.mailbox.call("Mailbox/set", { create: { digest: { name: "Digest" } } });

    user.configure({ mail: { folder: "digest" } });
    expect((await user.doctor()).folder).toMatchObject(found("failure", "files finished mail in Digest"));

    user.configure({ owner: user.login.address, mail: { folder: inbox.id } });
    expect((await user.doctor()).folder).toMatchObject(found("failure", "file away all of its inbox"));
  });

  test.each([
    ["opening the mail", ["Email/get"], found("warning", "about ten times", "Cache settings")],
    ["the network", ["Email/get", "Identity/get"], found("ok", "A request takes")],
  ])("tells whether the server is to blame when %s is slow", async (_, slowed, speed) => {
    const user = await newcomer(server(), { model: false });
    await using proxy = await startFaultProxy(server().url);
    proxy.rule = ({ methods }) =>
      methods.length === 1 && slowed.includes(methods[0]) ? { kind: "delay", ms: 200 } : undefined;
    user.configure({}, proxy.url);

    expect((await user.doctor()).speed).toMatchObject(speed);
  });

  test("serve before init points to init, and makes no state folder", async () => {
    const user = await newcomer(server(), { model: false });

    expect(await user.postroom(["serve"])).toMatchObject({
      status: 1,
      output: expect.stringContaining("postroom init"),
    });
    expect(existsSync(user.state)).toBe(false);
  });

  test("reports a probe that the server refuses, and leaves no draft", async () => {
    const user = await newcomer(server(), { model: false });
    user.configure({ mail: { folder: "Agent" } });
    await server().refuse(user.login.address, "temporarily");

    expect(await user.doctor()).toMatchObject({
      policy: found("warning", "no owner"),
      folder: found("failure", 'no mailbox "Agent"', "mail.folder"),
      sending: found("failure", "refused a mail"),
      "sender proof": found("skipped", "no mail was delivered"),
      model: found("failure", "No model is set up", "postroom init"),
    });
    expect(await user.mailbox.emails("Drafts")).toEqual([]);
  });
});

describeMailServers(
  "doctor behind a proxy",
  (server) => {
    test("warns of silent push and a closed WebSocket, and fails mail that misses the folder", async () => {
      const user = await newcomer(server(), { model: false });
      const proxy = await startFaultProxy(server().url);
      onTestFinished(() => proxy.stop());
      proxy.silentPush = true;
      proxy.editSession = (session) => {
        session.capabilities["urn:ietf:params:jmap:websocket"].url += "-absent";
      };
      await user.mailbox.call("Mailbox/set", { create: { agent: { name: "Agent" } } });
      user.configure({ mail: { folder: "Agent" } }, proxy.url);

      expect(await user.doctor()).toMatchObject({
        capabilities: found("warning", "does not open", "WebSocket upgrades"),
        push: found("warning", "did not announce", "unbuffered"),
        sending: found("failure", "arrived in Inbox", "to Agent"),
      });
    });
  },
  { kinds: ["stalwart"] },
);
