import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
import { WebSocket, WebSocketServer } from "ws";
import { bodyOf, faultFor } from "./faults.ts";
import type { Route } from "./http.ts";

/** Opens the same WebSocket (RFC 8887) to the server, and only then accepts the client's. */
export function relayUpgrade(route: Route, incoming: IncomingMessage, socket: Duplex, head: Buffer): void {
  const path = incoming.url ?? "/";
  const headers = { authorization: incoming.headers.authorization ?? "" };
  const server = new WebSocket(new URL(path, route.target), "jmap", { headers });
  const abandon = () => server.terminate();
  socket.on("error", () => {}).once("close", abandon);
  server.on("error", () => socket.destroy());
  server.once("unexpected-response", (_request, { statusCode, statusMessage }) => {
    socket.end(`HTTP/1.1 ${statusCode} ${statusMessage}\r\nContent-Length: 0\r\n\r\n`);
  });
  server.once("open", () => {
    new WebSocketServer({ noServer: true }).handleUpgrade(incoming, socket, head, (client) => {
      socket.off("close", abandon);
      relayMessages(route, path, client, server);
    });
  });
}

function relayMessages({ controls }: Route, path: string, client: WebSocket, server: WebSocket): void {
  // As on a real connection, nothing overtakes a delayed message, not even the close.
  const inOrder = pLimit(1);
  let answering = true;

  async function forward(message: Buffer): Promise<void> {
    const fault = faultFor(controls, "websocket", path, message);
    switch (fault?.kind) {
      case "hang":
        return;
      case "drop":
        return cutBoth();
      case "respond":
        return client.send(bodyOf(fault));
      case "delay":
        await sleep(fault.ms, undefined, { ref: false });
        break;
      case "cut":
      case "lose-response":
        answering = false;
    }

    await new Promise((resolve) => server.send(message, { binary: false }, resolve));
    if (fault?.kind === "cut") {
      await sleep(fault.afterMs);
      cutBoth();
    } else if (fault?.kind === "lose-response") {
      await responseTo(message);
      cutBoth();
    }
  }

  function responseTo(request: Buffer): Promise<unknown> {
    const { id } = JSON.parse(String(request));
    return new Promise((resolve) => {
      server.once("close", resolve);
      server.on("message", (message) => JSON.parse(String(message)).requestId === id && resolve(message));
    });
  }

  function cutBoth(): void {
    client.terminate();
    server.terminate();
  }

  client.on("error", () => {});
  client.on("message", (message: Buffer) => inOrder(() => forward(message)));
  client.once("close", () => inOrder(cutBoth));
  server.once("close", () => client.terminate());
  server.on("message", (message: Buffer) => {
    const silenced = controls.silentPush && JSON.parse(String(message))["@type"] === "StateChange";
    if (answering && !silenced) {
      client.send(message, { binary: false });
    }
  });
}
