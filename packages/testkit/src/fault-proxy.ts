import { Agent, createServer } from "node:http";
import { listen } from "./listen.ts";
import type { ProxyControls } from "./proxy/faults.ts";
import { relayRequest } from "./proxy/http.ts";
import { relayUpgrade } from "./proxy/websocket.ts";

export interface FaultProxy extends ProxyControls, AsyncDisposable {
  url: string;
  sessionUrl: string;
  stop(): Promise<void>;
}

/** Stands in front of a JMAP server, and breaks the requests that its `rule` picks. */
export async function startFaultProxy(target: string): Promise<FaultProxy> {
  const server = createServer({ keepAliveTimeout: 0 });
  const listener = await listen(server);
  const agent = new Agent({ keepAlive: true });

  async function stop(): Promise<void> {
    await listener.stop();
    agent.destroy();
  }
  const controls: FaultProxy = {
    url: listener.url,
    sessionUrl: `${listener.url}/.well-known/jmap`,
    silentPush: false,
    exchanges: [],
    stop,
    [Symbol.asyncDispose]: stop,
  };

  const route = { controls, target, agent };
  server.on("request", (incoming, outgoing) => relayRequest(route, incoming, outgoing).catch(() => outgoing.destroy()));
  server.on("upgrade", (incoming, socket, head) => relayUpgrade(route, incoming, socket, head));
  return controls;
}
