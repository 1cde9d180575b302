import { type ClientHttp2Session, type ClientHttp2Stream, connect, type OutgoingHttpHeaders } from "node:http2";
import type { RequestOptions } from "node:https";

/** What an API server allows by default. Past a server's limit, a request would wait for a watch to end. */
const STREAMS_PER_CONNECTION = 100;
/** Two of these find a dead connection, which leaves the leader time to renew its lease on a new one. */
const PING_MS = 5000;

/** HTTP/2 connections to one server, as few as its open streams need. Hundreds of watches then cost little. */
export class Connections {
  readonly #origin: string;
  readonly #streams = new Map<ClientHttp2Session, Set<ClientHttp2Stream>>();

  constructor(origin: string) {
    this.#origin = origin;
  }

  request(headers: OutgoingHttpHeaders, tls: RequestOptions, signal: AbortSignal | undefined): ClientHttp2Stream {
    const [session, streams] =
      this.#streams.entries().find(([session, { size }]) => size < capacityOf(session)) ?? this.#connect(tls);
    const stream = session.request(headers, { signal, endStream: false });
    streams.add(stream);
    session.ref();
    return stream.once("close", () => {
      streams.delete(stream);
      if (streams.size === 0) {
        session.unref();
      }
    });
  }

  #connect({ ca, cert, key, servername, rejectUnauthorized }: RequestOptions) {
    const session = connect(this.#origin, { ca, cert, key, rejectUnauthorized, ...(servername && { servername }) });
    const streams = new Set<ClientHttp2Stream>();
    this.#streams.set(session, streams);

    // A server that vanishes without closing its connections would otherwise look like one with no news.
    // After a GOAWAY every ping fails, so this also moves the watches off a server that is draining.
    let answered = true;
    const pings = setInterval(() => {
      if (!answered) {
        session.destroy(new Error(`${this.#origin} stopped answering`));
      } else if (!session.destroyed) {
        answered = false;
        session.ping((error) => {
          answered = !error;
        });
      }
    }, PING_MS).unref();

    // Each open stream gets the error too.
    session.on("error", () => {});
    session.once("close", () => {
      clearInterval(pings);
      this.#streams.delete(session);
    });
    return [session, streams] as const;
  }
}

function capacityOf(session: ClientHttp2Session): number {
  if (session.closed || session.destroyed) {
    return 0;
  }
  return Math.min(session.remoteSettings.maxConcurrentStreams ?? STREAMS_PER_CONNECTION, STREAMS_PER_CONNECTION);
}
