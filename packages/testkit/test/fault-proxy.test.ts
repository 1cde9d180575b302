import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { describeMailServers } from "../src/describe-mail-servers.ts";
import { startFaultProxy } from "../src/fault-proxy.ts";
import { signIn } from "../src/mail-user.ts";
import { until } from "../src/until.ts";

const WEBSOCKET = "urn:ietf:params:jmap:websocket";
const CREATE = { create: { c: { name: "Made" } } };

async function behindProxy(server) {
  const proxy = await startFaultProxy(server.url);
  onTestFinished(proxy.stop);
  const account = await server.createAccount();
  const direct = await signIn(server, account);
  const made = async () => (await direct.mailboxes()).some(({ name }) => name === "Made");
  return { proxy, account, direct, made, user: await signIn(proxy, account) };
}

describeMailServers("the fault proxy", (server, kind) => {
  test("keeps a client away from the server's own address, and lets a test edit the session", async () => {
    const { proxy, account } = await behindProxy(server());
    proxy.editSession = (session) => {
      session.capabilities["urn:example"] = {};
    };

    const { session } = (await signIn(proxy, account)).jmap;

    expect(JSON.stringify(session)).not.toContain(new URL(server().url).host);
    expect(session.capabilities).toHaveProperty(["urn:example"]);
  });

  test.each([
    [{ kind: "drop" }, false],
    [{ kind: "respond", status: 429 }, false],
    [{ kind: "lose-response" }, true],
    [{ kind: "cut", afterMs: 1000 }, true],
  ])("fails a request with %j, and whether it took effect is %s", async (fault, effect) => {
    const { proxy, user, made } = await behindProxy(server());
    proxy.rule = ({ methods }) => (methods.includes("Mailbox/set") ? fault : undefined);

    await expect(user.call("Mailbox/set", CREATE)).rejects.toThrow();

    await expect.poll(made, { timeout: 30_000 }).toBe(effect);
    expect(await user.count()).toBe(0);
  });

  test("forwards a delayed request after its client has gone", async () => {
    const { proxy, user, made } = await behindProxy(server());
    const client = new AbortController();
    proxy.rule = () => {
      client.abort();
      return { kind: "delay", ms: 100 };
    };

    const methodCalls = [["Mailbox/set", { accountId: user.jmap.accountId, ...CREATE }, "0"]];
    const body = JSON.stringify({ using: ["urn:ietf:params:jmap:core", "urn:ietf:params:jmap:mail"], methodCalls });
    const request = user.jmap.fetch(user.jmap.session.apiUrl, { method: "POST", body, signal: client.signal });

    await expect(request).rejects.toThrow("aborted");
    await until("the late request", made);
  });

  if (kind === "stalwart") {
    test.each([
      [undefined, "message", true],
      [{ kind: "drop" }, "close", false],
      [{ kind: "lose-response" }, "close", true],
      [{ kind: "cut", afterMs: 0 }, "close", true],
    ])("on a WebSocket, %j ends in a %s, and whether it took effect is %s", async (fault, ending, effect) => {
      const { proxy, account, user, made } = await behindProxy(server());
      proxy.rule = ({ transport }) => (transport === "websocket" ? fault : undefined);
      const { url } = user.jmap.session.capabilities[WEBSOCKET];
      const socket = new WebSocket(url, "jmap", { auth: `${account.address}:${account.password}` });
      await once(socket, "open");

      const methodCalls = [["Mailbox/set", { accountId: user.jmap.accountId, ...CREATE }, "0"]];
      socket.send(JSON.stringify({ "@type": "Request", id: "1", using: ["urn:ietf:params:jmap:mail"], methodCalls }));

      const events = ["message", "close"].map((event) => once(socket, event).then(() => event));
      expect(await Promise.race(events)).toBe(ending);
      await expect.poll(made, { timeout: 30_000 }).toBe(effect);
    });

    test("silences a push stream that the server is writing to", async () => {
      const { proxy, user, direct } = await behindProxy(server());
      const listen = async ({ jmap }) => {
        const heard = [];
        const { body } = await jmap.fetch("/jmap/eventsource/?types=EmailDelivery&closeafter=state&ping=0");
        return { heard, ended: body.pipeTo(new WritableStream({ write: (chunk) => void heard.push(chunk) })) };
      };
      proxy.silentPush = true;
      const [silenced, open] = [await listen(user), await listen(direct)];

      await direct.send({ to: direct.address });
      await Promise.all([silenced.ended, open.ended]);

      expect(open.heard).not.toEqual([]);
      expect(silenced.heard).toEqual([]);
    });
  }
});
