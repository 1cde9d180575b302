import { connect, createServer, type NetConnectOpts, type Server } from "node:net";
import { pipeline } from "node:stream";

/** A server that joins each connection to `target`. A Unix socket between two of them crosses network namespaces. */
export function relayTo(target: NetConnectOpts): Server {
  return createServer({ noDelay: true }, (client) => {
    // Either side hanging up, cleanly or not, just ends the connection.
    pipeline(client, connect({ ...target, noDelay: true }), client, () => {});
  });
}
