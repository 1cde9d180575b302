import { once } from "node:events";
import { mkdtempDisposable, writeFile } from "node:fs/promises";
import { createServer, type ServerHttp2Stream } from "node:http2";
import * as net from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { KubeConfig } from "@kubernetes/client-node";
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { Client } from "../src/kube/client.ts";
import { reconnectPauseMs } from "../src/kube/reconnect.ts";

beforeEach(
  () => void vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "setInterval", "Date", "performance"] }),
);
afterEach(() => void vi.useRealTimers());

/** An HTTP/2 server behind a link that can go silent. It answers /echo, and leaves other requests to the test. */
async function startServer({ user = {}, settings = {} } = {}) {
  const server = createServer({ settings });
  const sessions: unknown[] = [];
  server.on("session", (session) => sessions.push(session));
  server.on("stream", (stream, headers) => {
    stream.on("error", () => {});
    if (headers[":path"].startsWith("/echo")) {
      stream.end(JSON.stringify({ token: headers.authorization, connection: sessions.indexOf(stream.session) }));
    }
  });
  const sockets: net.Socket[] = [];
  const link = net.createServer((near) => {
    const far = net.connect(server.address().port, "127.0.0.1");
    sockets.push(...[near, far].map((socket) => socket.on("error", () => {})));
    near.pipe(far).pipe(near);
  });
  await Promise.all([server, link].map((each) => once(each.listen(0, "127.0.0.1"), "listening")));
  const cut = () => sockets.map((socket) => socket.destroy());
  onTestFinished(() => void [cut(), link.close(), server.close()]);

  const config = new KubeConfig();
  const cluster = { name: "test", server: `http://127.0.0.1:${link.address().port}`, skipTLSVerify: true };
  config.loadFromClusterAndUser(cluster, { name: "test", ...user });
  const client = new Client(config);
  const nextStream = async (): Promise<ServerHttp2Stream> => (await once(server, "stream"))[0];

  return {
    client,
    nextStream,
    cut,
    silence: () => sockets.map((socket) => socket.unpipe()),
    /** Opens a watch. `ended` resolves when it is over, whether or not with an error. */
    async watch() {
      const opening = client.watch("/watch", { signal: new AbortController().signal });
      const stream = await nextStream();
      stream.respond();
      return { stream, ended: Array.fromAsync(await opening).catch(String) };
    },
    /** Lets this much time pass, with room for each ping to be answered. */
    async pass(seconds: number) {
      for (let second = 0; second < seconds; second++) {
        await vi.advanceTimersByTimeAsync(1000);
        await client.get("/echo");
      }
    },
  };
}

test("a rotated token is taken up on the open connection", async () => {
  await using folder = await mkdtempDisposable(join(tmpdir(), "postroom-token-"));
  const tokenFile = join(folder.path, "token");
  await writeFile(tokenFile, "first");
  const { client, pass } = await startServer({ user: { authProvider: { name: "tokenFile", config: { tokenFile } } } });
  expect(await client.get("/echo")).toEqual({ token: "Bearer first", connection: 0 });

  await writeFile(tokenFile, "second");
  await pass(75);

  expect(await client.get("/echo")).toEqual({ token: "Bearer second", connection: 0 });
});

test("after a GOAWAY, a request under way finishes, new ones take a new connection, and watches end", async () => {
  const { client, nextStream, watch } = await startServer();
  const { ended } = await watch();
  const slow = client.get("/slow");
  const stream = await nextStream();

  stream.session.goaway();
  stream.end('"late"');

  expect(await slow).toBe("late");
  await expect.poll(() => client.get("/echo").catch(String)).toEqual({ connection: 1 });
  await vi.advanceTimersByTimeAsync(10_000);
  expect(await ended).toContain("stopped answering");
});

test("a connection that goes silent is given up within ten seconds", async () => {
  const { client, silence, watch } = await startServer();
  const { ended } = await watch();

  silence();
  const lost = client.get("/echo").catch(String);
  await vi.advanceTimersByTimeAsync(10_000);

  expect([await ended, await lost]).toEqual(Array(2).fill(expect.stringContaining("stopped answering")));
  expect(await client.get("/echo")).toEqual({ connection: 1 });
});

test.each([
  ["no answer", () => {}],
  ["half an answer", (stream) => stream.write('{"items":[')],
])("a request that gets %s times out", async (_, answer) => {
  const { client, nextStream, pass } = await startServer();
  const request = client.get("/slow").catch(String);
  answer(await nextStream());

  await pass(30);

  expect(await request).toContain("GET /slow took over 30000 ms");
});

test("a watch that the server fails to end is ended here", async () => {
  const { pass, watch } = await startServer();
  const { ended } = await watch();
  await pass(630);
  expect(await ended).toContain("took over");
});

test("a cut connection fails a half-read answer and ends a watch", async () => {
  const { client, cut, nextStream, watch } = await startServer();
  const { ended } = await watch();
  const request = client.get("/slow");
  (await nextStream()).write('{"items":[');
  await client.get("/echo");

  cut();

  await expect(request).rejects.toThrow();
  await ended;
  expect(await client.get("/echo")).toEqual({ connection: 1 });
});

test("watches that fill a server's limit of streams hold up no request", async () => {
  const { client, watch } = await startServer({ settings: { maxConcurrentStreams: 2 } });
  await watch();
  await watch();
  expect(await client.get("/echo")).toEqual({ connection: 1 });
});

test("watches that keep failing return ever more slowly, and not all at once", () => {
  const pauses = (failures: number) => Array.from({ length: 50 }, () => reconnectPauseMs(failures));
  expect(Math.max(...pauses(0))).toBeLessThan(Math.min(...pauses(2)));
  expect(Math.max(...pauses(10_000))).toBeLessThanOrEqual(30_000);
  expect(new Set(pauses(0)).size).toBeGreaterThan(1);
});
