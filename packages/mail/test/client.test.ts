import { createServer } from "node:http";
import { describeMailServers } from "@postroom/testkit/describe-mail-servers";
import { listen } from "@postroom/testkit/listen";
import { expect, test } from "vitest";
import { openAccount } from "../src/account.ts";
import { correspondence } from "./correspondence.ts";

async function closedPortUrl(): Promise<string> {
  const listener = await listen(createServer());
  await listener.stop();
  return listener.url;
}

const isCall = ({ methods }) => methods.length > 0;

describeMailServers("the JMAP client", (server) => {
  test("a wrong password is named, and is not temporary", async () => {
    const { connection, agent } = await correspondence(server());
    const opening = openAccount({ ...connection, credentials: { user: agent.address, password: "not-this-one" } });
    await expect(opening).rejects.toMatchObject({
      code: "login",
      temporary: false,
      message: expect.stringContaining("password"),
    });
  });

  test("a server that cannot be reached is named, and is temporary", async () => {
    const sessionUrl = await closedPortUrl();
    const error = await openAccount({ sessionUrl, credentials: { token: "t" } }).catch((thrown) => thrown);
    expect(error).toMatchObject({ code: "unreachable", temporary: true });
    expect(error.message).toMatch(new RegExp(`${sessionUrl}.*ECONNREFUSED`));
  });

  test("a session that names a dead port gives both URLs", async () => {
    const { start, proxy } = await correspondence(server());
    const apiUrl = `${await closedPortUrl()}/jmap/`;
    proxy.editSession = (session) => Object.assign(session, { apiUrl });
    await expect(start()).rejects.toThrow(`${apiUrl}, named by the session at ${proxy.sessionUrl}, cannot be reached`);
  });

  test.each([
    ["a web page", "<html>Welcome</html>", /is not JSON/],
    ["other JSON", { hello: 1 }, /is not a JMAP session/],
  ])("%s in place of the session is named", async (_name, body, message) => {
    const { start, proxy } = await correspondence(server());
    proxy.rule = () => ({ kind: "respond", status: 200, body });
    await expect(start()).rejects.toThrow(message);
  });

  test("the login follows a redirect to another host only if that host is trusted", async () => {
    const { connection, proxy, agent } = await correspondence(server());
    const location = server().sessionUrl.replace("127.0.0.1", "localhost");
    proxy.rule = () => ({ kind: "respond", status: 307, headers: { location } });
    await expect(openAccount(connection)).rejects.toThrow("add localhost to XIN_TRUST_REDIRECT_HOSTS");
    expect((await openAccount({ ...connection, trustedHosts: ["localhost"] })).address).toBe(agent.address);
  });

  test("a request that gets no answer times out", async () => {
    const { start, proxy } = await correspondence(server());
    proxy.rule = () => ({ kind: "hang" });
    await expect(start({ timeoutMs: 100 })).rejects.toMatchObject({ code: "timeout", temporary: true });
  });

  test("a short Retry-After is waited out, and a long one is passed on", async () => {
    const { start, proxy } = await correspondence(server());
    const busy = (seconds: string) => ({ kind: "respond", status: 429, headers: { "Retry-After": seconds } });
    proxy.rule = (exchange) =>
      isCall(exchange) && proxy.exchanges.filter(isCall).length === 1 ? busy("0") : undefined;
    const { mailboxes } = await start();
    proxy.rule = () => busy("120");
    await expect(mailboxes.refresh()).rejects.toMatchObject({ status: 429, temporary: true, retryAfterMs: 120_000 });
    expect(proxy.exchanges.filter(isCall)).toHaveLength(3);
  });

  test("a method error names the method and the server's reason", async () => {
    const { client } = await (await correspondence(server())).start();
    const call = client.call({ query: ["Email/query", { sort: [{ property: "colour" }] }] });
    await expect(call).rejects.toThrow(/Email\/query: unsupportedSort/);
  });

  test("many requests at once all succeed", async () => {
    const { mailboxes } = await (await correspondence(server())).start();
    const answers = await Promise.all(Array.from({ length: 20 }, () => mailboxes.refresh()));
    expect(answers.every((list) => list.some(({ role }) => role === "inbox"))).toBe(true);
  });

  test("a blob comes back whole, or as its first bytes", async () => {
    const account = await (await correspondence(server())).start();
    const content = Buffer.alloc(300_000, "\0\xff blob", "latin1");
    const { blobId } = await account.upload(content, "application/octet-stream");
    expect(content.equals(await account.download(blobId))).toBe(true);
    expect(await account.download(blobId, 10)).toEqual(content.subarray(0, 10));
  });

  test("mail and blobs have the same bytes once the socket is open", async () => {
    const { start, receive } = await correspondence(server());
    const account = await start();
    const large = await account.upload(Buffer.alloc(300_000, "large"), "application/octet-stream");
    const blobIds = [(await receive({ text: "Grüße" })).blobId, large.blobId];
    const fetchAll = async () =>
      (await Promise.all(blobIds.map((id) => account.download(id)))).map((blob) => blob.toString("hex"));
    const overHttp = await fetchAll();
    await account.client.openSocket();
    expect(await fetchAll()).toEqual(overHttp);
    expect(await account.download(blobIds[0], 10)).toHaveLength(10);
  });

  test("an address that the account cannot send as is named", async () => {
    const { start, agent } = await correspondence(server());
    await expect(start({ address: "other@example.test" })).rejects.toThrow(`Its identities are: ${agent.address}`);
  });
});
