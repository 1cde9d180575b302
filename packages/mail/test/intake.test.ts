import { describeMailServers } from "@postroom/testkit/describe-mail-servers";
import { until } from "@postroom/testkit/until";
import { expect, onTestFinished, test } from "vitest";
import { ensureCutoff } from "../src/cutoff.ts";
import { openIntake } from "../src/intake.ts";
import { watchDeliveries } from "../src/push.ts";
import { correspondence } from "./correspondence.ts";

const HOUR_MS = 3_600_000;
const hoursAgo = (hours: number) => new Date(Date.now() - hours * HOUR_MS);
const ids = (emails: { id: string }[]) => emails.map(({ id }) => id);
const senders = (emails) => emails.map(({ from }) => from[0].email);

describeMailServers("intake", (server, kind) => {
  test("a first start leaves mail over a day old alone, and lists the rest oldest first", async () => {
    const { start, agentView } = await correspondence(server());
    await agentView.load([
      { from: "new@example.test", receivedAt: hoursAgo(1) },
      ...Array.from({ length: 30 }, () => ({ from: "old@example.test", receivedAt: hoursAgo(25) })),
      { from: "recent@example.test", receivedAt: hoursAgo(23) },
    ]);
    const intake = await openIntake(await start());
    expect(senders(await intake.survey())).toEqual(["recent@example.test", "new@example.test"]);
    expect(await agentView.count("Inbox")).toBe(32);
  });

  test("the cutoff stays where the first start put it, however much later the next one is", async () => {
    const { start, agentView } = await correspondence(server());
    const first = await ensureCutoff((await start()).mailboxes, hoursAgo(100));
    await agentView.load([{ from: "while-down@example.test", receivedAt: hoursAgo(90) }]);
    const intake = await openIntake(await start());
    expect(intake.cutoff).toEqual(first);
    expect(senders(await intake.survey())).toEqual(["while-down@example.test"]);
  });

  test("without a socket, a download lets the writes that are queued go first", async () => {
    const { start, receive, proxy, agentView } = await correspondence(server());
    proxy.editSession = (session) => delete session.capabilities["urn:ietf:params:jmap:websocket"];
    const account = await start();
    const intake = await openIntake(account);
    const mail = await receive();
    proxy.rule = ({ methods }) => (methods.includes("Email/set") ? { kind: "delay", ms: 1000 } : undefined);

    const filing = intake.file(mail.id, "Processed");
    await account.download(mail.blobId);

    expect(await agentView.count("Processed")).toBe(1);
    await filing;
  });

  test.runIf(kind === "stalwart").each([
    { mail: "a lone message", others: 0, bytes: 100, requests: 1 },
    { mail: "a long message", others: 0, bytes: 100_000, requests: 2 },
    { mail: "a message behind many", others: 20, bytes: 100, requests: 3 },
  ])("on a socket, $mail is found and read whole in $requests requests", async ({ others, bytes, requests }) => {
    const { start, receive, proxy, agentView } = await correspondence(server());
    const account = await start();
    await account.outbox.prepare();
    const intake = await openIntake(account);
    await intake.survey();
    expect(await intake.survey()).toEqual([]);
    await agentView.load(Array.from({ length: others }, () => ({ from: "other@example.test" })));
    const mail = await receive({ text: "word ".repeat(bytes / 5) });

    proxy.exchanges.length = 0;
    expect(await intake.survey()).toHaveLength(others + 1);
    expect(await account.download(mail.blobId)).toEqual(await agentView.raw(mail));
    expect(await intake.survey()).toHaveLength(others + 1);
    expect(proxy.exchanges).toHaveLength(requests + 1);
  });

  test.runIf(kind === "stalwart")(
    "an account that is refused Blob/get still follows changes, and downloads",
    async () => {
      const { start, receive, proxy, agentView } = await correspondence(server());
      const account = await start();
      await account.outbox.prepare();
      const intake = await openIntake(account);
      await intake.survey();
      // The server refuses that one call, as it does for a login without the permission.
      const refused = ([name, args]) => [name, name === "Blob/get" ? { ...args, accountId: "zzzz" } : args];
      const callEach = account.client.callEach.bind(account.client);
      account.client.callEach = (calls) =>
        callEach(Object.fromEntries(Object.entries(calls).map(([id, call]) => [id, refused(call)])));
      const mail = await receive();

      proxy.exchanges.length = 0;
      expect(ids(await intake.survey())).toEqual([mail.id]);
      expect(proxy.exchanges).toHaveLength(1);
      expect(await account.download(mail.blobId)).toEqual(await agentView.raw(mail));
      expect(proxy.exchanges.at(-1).transport).toBe("http");
    },
  );

  test("new mail costs one request, and known or filed mail is not given again", async () => {
    const { start, receive, proxy, agentView } = await correspondence(server());
    const intake = await openIntake(await start());
    const first = await receive();
    expect(ids(await intake.survey())).toEqual([first.id]);
    const second = await receive();
    proxy.exchanges.length = 0;
    expect(ids(await intake.survey([first.id]))).toEqual([second.id]);
    expect(proxy.exchanges.map(({ methods }) => methods[0])).toEqual(["Email/changes"]);
    await Promise.all([intake.file(first.id, "Processed"), intake.file(second.id, "Digest")]);
    expect(await intake.survey()).toEqual([]);
    await intake.file(second.id, "Processed");
    expect(await Promise.all(["Inbox", "Digest", "Processed"].map((name) => agentView.count(name)))).toEqual([0, 0, 2]);
  });

  test("mail is found when the server cannot calculate changes", async () => {
    const { start, receive, proxy } = await correspondence(server());
    const intake = await openIntake(await start());
    await intake.survey();
    const body = { methodResponses: [["error", { type: "cannotCalculateChanges" }, "changes"]] };
    proxy.rule = ({ methods }) =>
      methods.includes("Email/changes") ? { kind: "respond", status: 200, body } : undefined;
    const mail = await receive();
    expect(ids(await intake.survey())).toEqual([mail.id]);
  });

  test("more mail than the server gives in one call is all found", async () => {
    const { start, agentView, proxy } = await correspondence(server());
    proxy.editSession = (session) => {
      session.capabilities["urn:ietf:params:jmap:core"].maxObjectsInGet = 4;
    };
    const load = () => agentView.load(Array.from({ length: 9 }, () => ({ from: "many@example.test" })));
    const intake = await openIntake(await start());
    await load();
    expect(await intake.survey()).toHaveLength(9);
    await load();
    expect(await intake.survey()).toHaveLength(18);
  });

  test("a server that is slow over a page of changes is not asked for the rest, and all mail is found", async () => {
    const { start, agentView, proxy } = await correspondence(server());
    proxy.editSession = (session) => {
      session.capabilities["urn:ietf:params:jmap:core"].maxObjectsInGet = 4;
    };
    const intake = await openIntake(await start());
    await intake.survey();
    await agentView.load(Array.from({ length: 20 }, () => ({ from: "many@example.test" })));
    const isChanges = ({ methods }) => methods.includes("Email/changes");
    proxy.rule = (exchange) => (isChanges(exchange) ? { kind: "delay", ms: 1_100 } : undefined);

    expect(await intake.survey()).toHaveLength(20);
    expect(proxy.exchanges.filter(isChanges)).toHaveLength(1);
  });

  test("a sent or held reply shows in the survey, of this process and of a new one", async () => {
    const { start, receive, person } = await correspondence(server());
    const [sent, held, fresh] = [await receive(), await receive(), await receive()];
    const account = await start();
    const intake = await openIntake(account);
    await intake.survey();
    const reply = { to: [{ email: person.address }], subject: "Re", text: "Yes" };
    await account.outbox.send({ replyTo: sent.id }, reply);
    await account.outbox.hold({ replyTo: held.id }, reply);
    for (const surveyor of [intake, await openIntake(await start())]) {
      const begun = Object.fromEntries((await surveyor.survey()).map(({ id, replyBegun }) => [id, replyBegun]));
      expect(begun).toEqual({ [sent.id]: true, [held.id]: true, [fresh.id]: false });
    }
  });

  test("a folder that does not exist is named, and nothing is written", async () => {
    const { start, agentView } = await correspondence(server());
    const before = await agentView.mailboxes();
    await expect(openIntake(await start(), { folder: "Agnet" })).rejects.toThrow(/no mailbox "Agnet".*Inbox/);
    expect(await agentView.mailboxes()).toHaveLength(before.length);
  });

  async function listening(silenceMs?: number) {
    const parts = await correspondence(server());
    const stop = new AbortController();
    const heard = { wakes: 0, states: [] as string[] };
    const { client } = await parts.start();
    const listen = () =>
      watchDeliveries(client, {
        signal: stop.signal,
        silenceMs,
        onWake: () => heard.wakes++,
        onState: (state) => heard.states.push(state),
      });
    onTestFinished(() => stop.abort());
    const streams = () => parts.proxy.exchanges.filter(({ path }) => path.includes("eventsource")).length;
    return { ...parts, heard, listen, stop, streams };
  }

  if (kind === "cyrus") {
    test("a server without push says so once", async () => {
      const { listen, heard } = await listening();
      await listen();
      expect(heard).toEqual({ wakes: 0, states: ["unavailable"] });
    });
    return;
  }

  test("a delivery wakes the listener, which then takes a new stream and stops when told", async () => {
    const { listen, heard, receive, stop, streams } = await listening();
    const ended = listen();
    await until("the connection", () => heard.wakes === 1);
    await receive();
    await until("the event and the new stream", () => heard.wakes === 3);
    stop.abort();
    await ended;
    expect([heard.states, streams()]).toEqual([["connected"], 2]);
  });

  test("a stream that will not open is tried again", async () => {
    const { listen, heard, proxy, streams } = await listening();
    proxy.rule = () => (streams() === 1 ? { kind: "respond", status: 502 } : undefined);
    listen();
    await until("the connection", () => heard.wakes > 0);
    expect(heard.states).toEqual(["reconnecting", "connected"]);
  });

  test("a stream that stays open but silent is replaced, with a wake", async () => {
    const { listen, heard, proxy } = await listening(200);
    proxy.silentPush = true;
    listen();
    await until("a second stream", () => heard.wakes >= 2);
    expect(heard.states).toEqual(["connected"]);
  });
});
