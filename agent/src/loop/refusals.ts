import { AsyncLocalStorage } from "node:async_hooks";
import { subscribe } from "node:diagnostics_channel";

/** The provider's last HTTP answer to a turn. Pi reports a refusal as prose, without its status or Retry-After. */
export interface LastResponse {
  status?: number;
  retryAfterMs?: number;
}

interface UndiciEvent {
  request: object;
  response: { statusCode: number; headers: Buffer[] };
}

const current = new AsyncLocalStorage<LastResponse>();
const owners = new WeakMap<object, LastResponse | undefined>();

subscribe("undici:request:create", (event) => owners.set((event as UndiciEvent).request, current.getStore()));
subscribe("undici:request:headers", (event) => {
  const { request, response } = event as UndiciEvent;
  const last = owners.get(request);
  if (!last) return;
  last.status = response.statusCode;
  last.retryAfterMs = response.statusCode < 400 ? undefined : retryAfterMs(response.headers.map(String));
});

/** RFC 9110 §10.2.3: seconds, or a date. */
function retryAfterMs(namesAndValues: string[]): number | undefined {
  const at = namesAndValues.findIndex((text, index) => index % 2 === 0 && text.toLowerCase() === "retry-after");
  if (at < 0) return undefined;
  const value = namesAndValues[at + 1] ?? "";
  const ms = Number(value) * 1000 || Date.parse(value) - Date.now();
  return ms > 0 ? ms : undefined;
}

/** Runs `call`, keeping in `last` what the HTTP requests that it makes are answered with. */
export function watchResponses<T>(last: LastResponse, call: () => T): T {
  last.status = undefined;
  last.retryAfterMs = undefined;
  return current.run(last, call);
}

/** Credentials, payment, quota and overload: statuses that no prompt can be blamed for. */
const PROVIDER_STATUSES = new Set([401, 402, 429, 503, 529]);

export const isProvidersFault = ({ status }: LastResponse): boolean => PROVIDER_STATUSES.has(status ?? 0);
