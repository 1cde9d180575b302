import { MailError } from "../mail-error.ts";
import { type Endpoint, timeoutError } from "./http.ts";
import type { Invocation } from "./objects.ts";

const OPEN_TIMEOUT_MS = 5_000;
const OPEN_TRIES = 3;
/** How long HTTP stands in for a socket that will not open, as behind a proxy that drops upgrades. */
const REOPEN_AFTER_MS = 10_000;

interface Answer {
  "@type": string;
  requestId?: string;
  methodResponses?: Invocation[];
  status?: number;
  detail?: string;
}

/** JMAP requests over one WebSocket (RFC 8887). */
export class JmapSocket {
  readonly #endpoint: Endpoint;
  readonly #authorization: string;
  readonly #waiting = new Map<string, PromiseWithResolvers<Invocation[]>>();
  #socket: WebSocket | undefined;
  #opening: Promise<void> | undefined;
  #restUntil = 0;
  #lastId = 0;

  constructor(endpoint: Endpoint, authorization: string) {
    this.#endpoint = endpoint;
    this.#authorization = authorization;
  }

  get isOpen(): boolean {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  /** Opens the socket if it can. `isOpen` tells. */
  async open(): Promise<void> {
    if (this.isOpen || Date.now() < this.#restUntil) return;
    this.#opening ??= this.#tryToOpen().finally(() => {
      this.#opening = undefined;
    });
    await this.#opening;
  }

  async request(request: object): Promise<Invocation[]> {
    const id = String(++this.#lastId);
    const answer = Promise.withResolvers<Invocation[]>();
    this.#waiting.set(id, answer);
    const timer = setTimeout(() => this.#drop(timeoutError(this.#endpoint)), this.#endpoint.timeoutMs);
    try {
      this.#socket?.send(JSON.stringify({ "@type": "Request", id, ...request }));
      return await answer.promise;
    } finally {
      clearTimeout(timer);
      this.#waiting.delete(id);
    }
  }

  close(): void {
    this.#restUntil = Number.POSITIVE_INFINITY;
    this.#drop(this.#closed());
  }

  async #tryToOpen(): Promise<void> {
    for (let tries = 0; tries < OPEN_TRIES && !this.isOpen && Date.now() >= this.#restUntil; tries++) {
      await this.#connect();
    }
    if (!this.isOpen) this.#restUntil = Math.max(this.#restUntil, Date.now() + REOPEN_AFTER_MS);
  }

  async #connect(): Promise<void> {
    this.#drop(this.#closed());
    const headers = { Authorization: this.#authorization };
    const socket = new WebSocket(this.#endpoint.url, { protocols: ["jmap"], headers });
    const settled = Promise.withResolvers<unknown>();
    this.#socket = socket;
    socket.onopen = settled.resolve;
    socket.onmessage = (event) => this.#receive(String(event.data));
    socket.onclose = socket.onerror = () => {
      if (this.#socket === socket) this.#drop(this.#closed());
      settled.resolve(undefined);
    };
    const timer = setTimeout(settled.resolve, Math.min(OPEN_TIMEOUT_MS, this.#endpoint.timeoutMs));
    await settled.promise;
    clearTimeout(timer);
    if (!this.isOpen) this.#drop(this.#closed());
  }

  #receive(text: string): void {
    let answer: Answer;
    try {
      answer = JSON.parse(text);
    } catch {
      this.#drop(this.#closed());
      return;
    }
    const waiting = this.#waiting.get(answer.requestId ?? "");
    if (answer.methodResponses) waiting?.resolve(answer.methodResponses);
    if (answer["@type"] !== "RequestError") return;
    const error = new MailError(
      "http",
      `The mail server at ${this.#endpoint.url} refused a request: ${answer.detail}`,
      {
        status: answer.status,
        // Without a request id, the error also fails requests that are not to blame.
        temporary: !waiting || answer.status === 429 || (answer.status ?? 0) >= 500,
      },
    );
    if (waiting) waiting.reject(error);
    else this.#drop(error);
  }

  #drop(error: MailError): void {
    const socket = this.#socket;
    this.#socket = undefined;
    socket?.close();
    for (const waiting of this.#waiting.values()) waiting.reject(error);
  }

  #closed(): MailError {
    return new MailError("unreachable", `The connection to the mail server at ${this.#endpoint.url} was closed.`);
  }
}
