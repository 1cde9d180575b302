import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { userInfo } from "node:os";
import { delimiter, join } from "node:path";
import { startDaemon } from "../daemon.ts";

/** From RFC 5737. Stalwart treats loopback differently: it would exempt every client from its rate limits. */
const ADDRESS = "192.0.2.1";

export interface NetworkNamespace extends AsyncDisposable {
  /** What to listen on inside. */
  address: string;
  /** The words that, put before a command, run it in the namespace. */
  enter: string[];
  /** Makes a port of the namespace reachable on loopback, and returns the port there. */
  forward(port: number): Promise<number>;
}

/** A network with no way out. On its own defaults, Stalwart listens on every interface and downloads files. */
export async function createNetworkNamespace(): Promise<NetworkNamespace> {
  const isRoot = userInfo().uid === 0;
  const unshare = ["unshare", "--net", ...(isRoot ? [] : ["--map-root-user"])];
  const command = [...unshare, process.execPath, join(import.meta.dirname, "forwarder.ts"), ADDRESS];
  let ready = false;
  const forwarder = startDaemon("Stalwart's network namespace (made with unshare and iproute2)", command, {
    ipc: true,
    env: { PATH: [process.env.PATH, "/usr/sbin"].join(delimiter) },
    onLine(line) {
      ready ||= line === "ready";
    },
  });
  await forwarder.untilReady(() => ready);

  const { child } = forwarder;
  return {
    address: ADDRESS,
    enter: ["nsenter", `--target=${child.pid}`, "--net", ...(isRoot ? [] : ["--user", "--preserve-credentials"])],
    async forward(port) {
      const listener = createServer().listen(0, "127.0.0.1");
      await once(listener, "listening");
      const outside = (listener.address() as AddressInfo).port;
      child.send(port, listener);
      await once(child, "message");
      listener.close();
      return outside;
    },
    [Symbol.asyncDispose]: forwarder[Symbol.asyncDispose],
  };
}
