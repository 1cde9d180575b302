import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { ListenOptions } from "node:net";
import type { Registry } from "prom-client";

/** Serves `/healthz`, `/readyz` and `/metrics`. */
export async function serveHealth(address: ListenOptions, registry: Registry, isReady: () => boolean): Promise<Server> {
  const server = createServer(async ({ url }, response) => {
    if (url === "/metrics") {
      response.writeHead(200, { "content-type": registry.contentType }).end(await registry.metrics());
    } else if (url === "/readyz" && !isReady()) {
      response.writeHead(503).end("the caches are not filled yet\n");
    } else if (url === "/readyz" || url === "/healthz") {
      response.end("ok\n");
    } else {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(address), "listening");
  return server;
}
