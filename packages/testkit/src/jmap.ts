import pLimit from "p-limit";
import pRetry from "p-retry";
import type { Account } from "./mail-server.ts";

const MAIL = "urn:ietf:params:jmap:mail";
const USING = ["urn:ietf:params:jmap:core", MAIL, "urn:ietf:params:jmap:submission"];
const TIMEOUT_MS = 120_000;
/** Stalwart refuses a fifth request at a time. */
const MAX_CONCURRENT_REQUESTS = 4;

/** A method and its arguments. Its call id, for back-references, is its position in the request. */
export type Call = [method: string, args: object];

export interface SetResult {
  created?: Record<string, { id: string }> | null;
}

export interface JmapSession {
  apiUrl: string;
  downloadUrl: string;
  uploadUrl: string;
  eventSourceUrl: string;
  primaryAccounts: Record<string, string>;
  capabilities: Record<string, Record<string, unknown>>;
}

/** A JMAP client that shares no code with the product, so that it can judge it. Any failure throws. */
export interface Jmap {
  session: JmapSession;
  accountId: string;
  /** Sends the calls as one request, and returns the first response to each. */
  request<Results extends unknown[]>(...calls: Call[]): Promise<Results>;
  /** An authenticated request to a URL from the session document. */
  fetch(url: string, init?: RequestInit): Promise<Response>;
}

/**
 * Only the paths of the session's URLs are used, with the origin of `sessionUrl`,
 * so a server behind a port forward works although it names its own address.
 */
export async function connectJmap(sessionUrl: string, account: Account, using = USING): Promise<Jmap> {
  const authorization = `Basic ${Buffer.from(`${account.address}:${account.password}`).toString("base64")}`;
  const limit = pLimit(MAX_CONCURRENT_REQUESTS);

  async function send(url: string, init: RequestInit = {}): Promise<Response> {
    const { pathname, search } = new URL(url, sessionUrl);
    const response = await fetch(new URL(pathname + search, sessionUrl), {
      signal: AbortSignal.timeout(TIMEOUT_MS),
      ...init,
      headers: { authorization, "content-type": "application/json", ...init.headers },
    });
    if (!response.ok) {
      throw new Error(`${pathname} answered ${response.status} to ${account.address}: ${await response.text()}`);
    }
    return response;
  }

  const session = (await (await send(sessionUrl)).json()) as JmapSession;
  const accountId = session.primaryAccounts[MAIL] ?? "";

  async function request<Results extends unknown[]>(...calls: Call[]): Promise<Results> {
    const methodCalls = calls.map(([method, args], index) => [method, { accountId, ...args }, String(index)]);
    const post = async () => {
      const response = await send(session.apiUrl, { method: "POST", body: JSON.stringify({ using, methodCalls }) });
      return (await response.json()) as { methodResponses: MethodResponse[] };
    };
    // Cyrus now and then hangs up on a read while another client writes to the account. Only a read can be repeated.
    const onlyReads = calls.every(([method]) => /\/(get|query)$/.test(method));
    const { methodResponses } = await pRetry(post, {
      retries: onlyReads ? 3 : 0,
      minTimeout: 50,
      shouldRetry: ({ error }) => error instanceof TypeError,
    });
    for (const [name, result, id] of methodResponses) {
      const failure = name === "error" ? result : failedObjects(result);
      if (failure) {
        throw new Error(`${calls[Number(id)]?.[0]} failed for ${account.address}: ${JSON.stringify(failure)}`);
      }
    }
    return calls.map((_, index) => methodResponses.find(([, , id]) => id === String(index))?.[1]) as Results;
  }

  return { session, accountId, request: (...calls) => limit(() => request(...calls)), fetch: send };
}

type MethodResponse = [name: string, result: Record<string, object | null | undefined>, id: string];

function failedObjects({ notCreated, notUpdated, notDestroyed }: MethodResponse[1]): object | null | undefined {
  return [notCreated, notUpdated, notDestroyed].find((failures) => failures && Object.keys(failures).length > 0);
}

/** The ids that a `/set` gave to the objects of `keyed(…)`, in order. */
export function createdIds(result: SetResult): string[] {
  return Object.entries(result.created ?? {})
    .sort(([a], [b]) => Number(a.slice(1)) - Number(b.slice(1)))
    .map(([, { id }]) => id);
}

/** The `create` argument for a list of objects. Their creation ids are `c0`, `c1` and so on, or start with `prefix`. */
export function keyed(objects: object[], prefix = "c"): Record<string, object> {
  return Object.fromEntries(objects.map((object, index) => [`${prefix}${index}`, object]));
}
