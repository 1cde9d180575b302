import type { IncomingMessage } from "node:http";
import https from "node:https";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import type { KubeConfig } from "@kubernetes/client-node";

const FIELD_MANAGER = "postroom-operator";
const REQUEST_TIMEOUT_MS = 30_000;
const WATCH_SECONDS = 300;
const TCP_KEEPALIVE_MS = 15_000;

export interface RequestOptions {
  query?: Record<string, string>;
  body?: unknown;
  accept?: string;
  contentType?: string;
  signal?: AbortSignal;
}

export interface WatchEvent<T> {
  type: "ADDED" | "MODIFIED" | "DELETED" | "BOOKMARK" | "ERROR";
  object: T;
}

/** An answer from the API server that is not a success. */
export class ApiError extends Error {
  readonly code: number;

  constructor(code: number, message: string) {
    super(message);
    this.code = code;
  }
}

export function hasCode(error: unknown, ...codes: number[]): error is ApiError {
  return error instanceof ApiError && codes.includes(error.code);
}

/** The request's result, or nothing if the server answers with this status code. */
export async function unless<T>(code: number, request: Promise<T>): Promise<T | undefined> {
  try {
    return await request;
  } catch (error) {
    if (hasCode(error, code)) {
      return undefined;
    }
    throw error;
  }
}

/** Repeats a request that depends on a new RoleBinding, which the API server honours only after a moment. */
export async function onceAuthorized<T>(request: () => Promise<T>): Promise<T> {
  for (const delayMs of [20, 100, 500]) {
    const result = await unless(403, request());
    if (result !== undefined) {
      return result;
    }
    await sleep(delayMs);
  }
  return request();
}

/**
 * Speaks to the API server with a KubeConfig's address and credentials.
 * The library's generated clients open a TLS connection for each request, and its watch cannot set `Accept`.
 */
export class Client {
  readonly config: KubeConfig;
  readonly #connections = new https.Agent({ keepAlive: true, keepAliveMsecs: TCP_KEEPALIVE_MS });
  readonly #onResponse: (method: string, code: number) => void;

  constructor(config: KubeConfig, onResponse: (method: string, code: number) => void = () => {}) {
    this.config = config;
    this.#onResponse = onResponse;
  }

  get<T>(path: string, options?: RequestOptions): Promise<T> {
    return this.#json("GET", path, options);
  }

  create<T>(path: string, body: unknown, options?: RequestOptions): Promise<T> {
    return this.#json("POST", path, { ...options, body, query: { fieldManager: FIELD_MANAGER } });
  }

  /** Server-side apply, taking back any field that someone else has changed. */
  apply<T>(path: string, body: unknown): Promise<T> {
    const query = { fieldManager: FIELD_MANAGER, force: "true" };
    return this.#json("PATCH", path, { body, query, contentType: "application/apply-patch+yaml" });
  }

  merge<T>(path: string, body: unknown, options?: RequestOptions): Promise<T> {
    const query = { fieldManager: FIELD_MANAGER };
    return this.#json("PATCH", path, { ...options, body, query, contentType: "application/merge-patch+json" });
  }

  delete(path: string, options?: RequestOptions): Promise<object> {
    return this.#json("DELETE", path, options);
  }

  /** Resolves once the watch is open. Its events end when the server closes it, after five to ten minutes. */
  async watch<T>(
    path: string,
    options: RequestOptions & { signal: AbortSignal },
  ): Promise<AsyncIterable<WatchEvent<T>>> {
    const seconds = Math.round(WATCH_SECONDS * (1 + Math.random()));
    const query = { ...options.query, watch: "true", allowWatchBookmarks: "true", timeoutSeconds: String(seconds) };
    const response = await this.#send("GET", path, { ...options, query }, seconds * 1000 + REQUEST_TIMEOUT_MS);
    response.socket.setKeepAlive(true, TCP_KEEPALIVE_MS);
    return parseLines(response);
  }

  async #json<T>(method: string, path: string, options: RequestOptions = {}): Promise<T> {
    return JSON.parse(await text(await this.#send(method, path, options, REQUEST_TIMEOUT_MS)));
  }

  async #send(method: string, path: string, options: RequestOptions, timeout: number): Promise<IncomingMessage> {
    const body = options.body === undefined ? "" : JSON.stringify(options.body);
    const request: https.RequestOptions = {
      method,
      timeout,
      signal: options.signal,
      headers: {
        accept: options.accept ?? "application/json",
        "content-type": options.contentType ?? "application/json",
        "content-length": Buffer.byteLength(body),
        "user-agent": FIELD_MANAGER,
      },
    };
    await this.config.applyToHTTPSOptions(request);
    const url = `${this.config.getCurrentCluster()?.server}${path}?${new URLSearchParams(options.query)}`;
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      const outgoing = https.request(url, { ...request, agent: this.#connections }, resolve);
      outgoing.on("timeout", () => outgoing.destroy(new Error(`${method} ${path} got no answer in ${timeout} ms`)));
      outgoing.on("error", reject).end(body);
    });
    const code = response.statusCode ?? 0;
    this.#onResponse(method, code);
    if (code >= 300) {
      const answer = await text(response);
      const isStatus = response.headers["content-type"]?.startsWith("application/json");
      throw new ApiError(code, isStatus ? JSON.parse(answer).message : `${method} ${path}: ${code} ${answer}`);
    }
    return response;
  }
}

async function* parseLines<T>(response: IncomingMessage): AsyncIterable<T> {
  try {
    for await (const line of createInterface({ input: response })) {
      yield JSON.parse(line);
    }
  } finally {
    response.destroy();
  }
}
