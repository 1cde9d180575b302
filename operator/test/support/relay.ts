import { once } from "node:events";
import { readFile } from "node:fs/promises";
import https from "node:https";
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
  const listener = https.createServer({ cert, key }, async (request, response) => {
    const exchange: Exchange = { method: request.method, path: request.url, answer: "" };
    relay.exchanges.push(exchange);
    await relay.before?.(exchange);
    if (response.destroyed) {
      return;
    }
    const upstream = https.request(server.url + request.url, {
      method: request.method,
      headers: request.headers,
      agent,
    });
    upstream.on("response", (answer) => {
      exchange.status = answer.statusCode;
      response.writeHead(answer.statusCode, answer.headers).flushHeaders();
      answer.on("data", (chunk) => {
        exchange.answer += chunk;
      });
      answer.on("error", () => response.destroy()).pipe(response);
    });
    upstream.on("error", () => response.destroy());
    response.on("close", () => response.writableFinished || upstream.destroy());
    request.pipe(upstream);
  });
  await once(listener.listen(0, "127.0.0.1"), "listening");

  const relay = {
    url: `https://127.0.0.1:${listener.address().port}`,
    exchanges: [] as Exchange[],
    /** Awaited before each request is passed on. */
    before: undefined as ((exchange: Exchange) => unknown) | undefined,
    cutConnections: () => listener.closeAllConnections(),
    async [Symbol.asyncDispose]() {
      listener.close().closeAllConnections();
      agent.destroy();
    },
  };
  return relay;
}
