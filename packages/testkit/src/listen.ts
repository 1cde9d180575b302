import { once } from "node:events";
import type { AddressInfo, Server, Socket } from "node:net";

export interface Listener extends AsyncDisposable {
  port: number;
  url: string;
  /** Closes the server and cuts its connections, so that nothing waits on a client. */
  stop(): Promise<void>;
}

/** Starts a server, by default on a free loopback port. */
export async function listen(server: Server, { host = "127.0.0.1", port = 0 } = {}): Promise<Listener> {
  const sockets = new Set<Socket>();
  server.on("connection", (socket) => {
    sockets.add(socket);
    socket.once("close", () => sockets.delete(socket));
  });
  await once(server.listen(port, host), "listening");
  const bound = (server.address() as AddressInfo).port;

  async function stop(): Promise<void> {
    const closed = new Promise((resolve) => server.close(resolve));
    for (const socket of sockets) {
      socket.destroy();
    }
    await closed;
  }
  return { port: bound, url: `http://127.0.0.1:${bound}`, stop, [Symbol.asyncDispose]: stop };
}
