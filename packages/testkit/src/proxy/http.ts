import { once } from "node:events";
import { type Agent, type IncomingMessage, request, type ServerResponse } from "node:http";
import { buffer, text } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { bodyOf, faultFor, type ProxyControls } from "./faults.ts";

export interface Route {
  controls: ProxyControls;
  /** The mail server's origin. */
  target: string;
  agent: Agent;
}

/** Passes one request on, with its fault. Throws when the client is to be cut off. */
export async function relayRequest(route: Route, incoming: IncomingMessage, outgoing: ServerResponse): Promise<void> {
  const path = incoming.url ?? "/";
  const body = await buffer(incoming);
  const fault = faultFor(route.controls, "http", path, body);
  switch (fault?.kind) {
    case "hang":
      return;
    case "drop":
      throw new Error("dropped");
    case "respond":
      outgoing.writeHead(fault.status, { "content-type": "application/json", ...fault.headers }).end(bodyOf(fault));
      return;
    case "delay":
      await sleep(fault.ms, undefined, { ref: false });
  }

  const headers = { ...incoming.headers, "accept-encoding": "identity" };
  const upstream = request(new URL(path, route.target), { method: incoming.method, headers, agent: route.agent });
  upstream.on("error", () => outgoing.destroy()).end(body);
  if (fault?.kind === "cut") {
    await once(upstream, "finish");
    await sleep(fault.afterMs);
    upstream.destroy();
    throw new Error("cut");
  }
  if (!fault) {
    // A client that dies takes its request with it, as it would without the proxy.
    outgoing.once("close", () => outgoing.writableFinished || upstream.destroy());
  }

  const [response] = (await once(upstream, "response")) as [IncomingMessage];
  if (fault?.kind === "lose-response") {
    response.destroy();
    throw new Error("response lost");
  }
  await relayResponse(route, incoming, response, outgoing);
}

async function relayResponse(
  { controls, target }: Route,
  incoming: IncomingMessage,
  response: IncomingMessage,
  outgoing: ServerResponse,
): Promise<void> {
  const { statusCode = 502, headers } = response;
  const toProxy = (urls: string) => urls.replaceAll(new URL(target).host, incoming.headers.host ?? "");
  if (headers.location) {
    headers.location = toProxy(headers.location);
  }

  if (statusCode === 200 && /^\/jmap(\/session)?\/?$/.test(incoming.url ?? "") && incoming.method === "GET") {
    const session = JSON.parse(toProxy(await text(response)));
    controls.editSession?.(session);
    outgoing.writeHead(statusCode, { "content-type": "application/json" }).end(JSON.stringify(session));
    return;
  }

  const isPush = headers["content-type"]?.startsWith("text/event-stream");
  outgoing.writeHead(statusCode, headers);
  if (isPush) {
    outgoing.flushHeaders();
    outgoing.once("close", () => response.destroy());
  }
  await pipeline(isPush ? response.filter(() => !controls.silentPush) : response, outgoing);
}
