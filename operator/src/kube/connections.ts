import { type ClientHttp2Session, type ClientHttp2Stream, connect, type OutgoingHttpHeaders } from "node:http2";
import type { RequestOptions } from "node:https";

/** The least that an API server allows on one connection. */
const STREAMS_PER_CONNECTION = 100;
const PING_MS = 15_000;

/** HTTP/2 connections to one server, as few as its open streams need. Hundreds of watches then cost little. */
export class Connections {
  readonly #origin: string;
  readonly #streams = new Map<ClientHttp2Session, Set<ClientHttp2Stream>>();

  constructor(origin: string) {
    this.#origin = origin;
  }

  request(headers: OutgoingHttpHeaders, tls: RequestOptions, signal: AbortSignal | undefined): ClientHttp2Stream {
    const [session, streams] =
      this.#streams
        .entries()
        .find(([{ closed, destroyed }, { size }]) => !closed && !destroyed && size < STREAMS_PER_CONNECTION) ??
      this.#connect(tls);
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
