import type { JmapSession } from "../jmap.ts";

/** One HTTP request, or one WebSocket message from the client. */
export interface Exchange {
  transport: "http" | "websocket";
  path: string;
  /** The JMAP methods that it calls, if any. */
  methods: string[];
  body: Buffer;
}

export type Fault =
  /** Cuts the connection, and forwards nothing. */
  | { kind: "drop" }
  /** Forwards, then cuts both sides. The client gets no answer, however fast the server is. */
  | { kind: "cut"; afterMs: number }
  /** Lets the server finish, then cuts the client in place of answering. */
  | { kind: "lose-response" }
  /** Forwards late, even if the client has gone by then. */
  | { kind: "delay"; ms: number }
  /** Neither forwards nor answers. */
  | { kind: "hang" }
  /** Answers in the server's place. An object is sent as JSON. On a WebSocket, only the body is sent. */
  | { kind: "respond"; status: number; headers?: Record<string, string>; body?: string | object };

/** What a test can change while the proxy runs. */
export interface ProxyControls {
  rule?: (exchange: Exchange) => Fault | undefined;
  /** Push streams stay open, and carry nothing. */
  silentPush: boolean;
  /** Changes the session document, after its URLs have been pointed at the proxy. */
  editSession?: (session: JmapSession) => void;
  exchanges: Exchange[];
}

/** Records an exchange, and asks the rule what becomes of it. */
export function faultFor(
  controls: ProxyControls,
  transport: Exchange["transport"],
  path: string,
  body: Buffer,
): Fault | undefined {
  const exchange = { transport, path, methods: methodsIn(body), body };
  controls.exchanges.push(exchange);
  return controls.rule?.(exchange);
}

export function bodyOf({ body = "" }: { body?: string | object }): string {
  return typeof body === "string" ? body : JSON.stringify(body);
}

function methodsIn(body: Buffer): string[] {
  try {
    return JSON.parse(String(body)).methodCalls.map(([method]: string[]) => method);
  } catch {
    // An upload, a download or a push stream.
    return [];
  }
}
