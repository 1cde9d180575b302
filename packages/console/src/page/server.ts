import type { InputOf, OperationName, ResultOf } from "../operations.ts";

const TOKEN_KEY = "postroom-token";

/** The server does not know this browser's token. */
export class SignedOut extends Error {}

/** Moves the token from the link that signed in to this origin's own storage, out of the address bar. */
export function keepToken(): void {
  const token = new URLSearchParams(location.search).get("token");
  if (token === null) return;
  localStorage.setItem(TOKEN_KEY, token.trim());
  history.replaceState(null, "", `/${location.hash}`);
}

export function view<Name extends OperationName>(name: Name, input: InputOf<Name>): Promise<ResultOf<Name>> {
  return request(`${name}?${queryOf(input)}`);
}

export function send<Name extends OperationName>(name: Name, input: InputOf<Name>): Promise<ResultOf<Name>> {
  return request(name, { method: "POST", body: JSON.stringify(input) });
}

export async function changeMark(): Promise<string> {
  return (await request<{ mark: string }>("changes")).mark;
}

/** A query string of the values that are set. */
export function queryOf(values: object): URLSearchParams {
  return new URLSearchParams(Object.entries(values).filter(([, value]) => (value ?? "") !== ""));
}

async function request<Result>(path: string, init: RequestInit = {}): Promise<Result> {
  const headers = { Authorization: `Bearer ${localStorage.getItem(TOKEN_KEY)}`, "Content-Type": "application/json" };
  const response = await fetch(`/api/${path}`, { ...init, headers, signal: AbortSignal.timeout(20_000) }).catch(() => {
    throw new Error("The console cannot reach its server.");
  });
  if (response.status === 401) throw new SignedOut("This browser is signed out.");
  const body = await response.json();
  if (!response.ok) throw new Error(body.error);
  return body;
}
