import { once } from "node:events";
import { readFile } from "node:fs/promises";
import http2 from "node:http2";
import https from "node:https";
import type { Socket } from "node:net";
import { buffer } from "node:stream/consumers";
import type { ApiServer } from "@postroom/testkit/api-server";

export interface Exchange {
  method: string;
  path: string;
  status?: number;
  answer: string;
}

/** Stands between the operator and the API server, to record all that the operator is told and to hold requests. */
export async function startRelay(server: ApiServer) {
  const [cert, key] = await Promise.all([readFile(server.tls.cert), readFile(server.tls.key)]);
  const agent = new https.Agent({ ca: cert, keepAlive: true });
  const listener = http2.createSecureServer({ cert, key }, async (request, response) => {
    const exchange: Exchange = { method: request.method, path: request.url, answer: "" };
    relay.exchanges.push(exchange);
    await relay.before?.(exchange);
    if (request.stream.destroyed) {
      return;
    }
    if (exchange.status) {
      response.writeHead(exchange.status).end(exchange.answer);
      return;
    }
    const headers = Object.fromEntries(Object.entries(request.headers).filter(([name]) => !name.startsWith(":")));
    const body = await buffer(request).catch(() => undefined);
    if (!body) {
      return;
    }
    const options = { method: request.method, headers: { ...headers, "content-length": body.length }, agent };
    const upstream = https.request(server.url + request.url, options, (answer) => {
      exchange.status = answer.statusCode;
      response.writeHead(answer.statusCode, { "content-type": answer.headers["content-type"] });
      answer.on("data", (chunk) => {
        exchange.answer += chunk;
      });
      answer.on("error", () => response.destroy()).pipe(response);
    });
    upstream.on("error", () => response.destroy()).end(body);
    response.on("close", () => upstream.destroy());
  });
  const sockets = new Set<Socket>();
  listener.on("connection", (socket) => sockets.add(socket));
  await once(listener.listen(0, "127.0.0.1"), "listening");

  const relay = {
    url: `https://127.0.0.1:${listener.address().port}`,
    exchanges: [] as Exchange[],
    /** Awaited before each request is passed on. If it sets a status, the relay gives that answer itself. */
    before: undefined as ((exchange: Exchange) => unknown) | undefined,
    cutConnections() {
      for (const socket of sockets) {
        socket.destroy();
      }
    },
    async [Symbol.asyncDispose]() {
      listener.close();
      relay.cutConnections();
      agent.destroy();
    },
  };
  return relay;
}
