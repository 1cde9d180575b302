import * as z from "zod/mini";
import { MailError } from "../mail-error.ts";
import { authorization, type Connection } from "./connection.ts";
import { overHttp, requireOk } from "./http.ts";

export const CORE = "urn:ietf:params:jmap:core";
export const MAIL = "urn:ietf:params:jmap:mail";
export const SUBMISSION = "urn:ietf:params:jmap:submission";
export const BLOB = "urn:ietf:params:jmap:blob";
export const WEBSOCKET = "urn:ietf:params:jmap:websocket";

const MAX_REDIRECTS = 5;

const limit = z.number().check(z.positive());
const sessionSchema = z.object({
  capabilities: z.looseObject({
    [CORE]: z.object({
      maxSizeUpload: limit,
      maxSizeRequest: limit,
      maxConcurrentRequests: limit,
      maxCallsInRequest: limit,
      maxObjectsInGet: limit,
      maxObjectsInSet: limit,
    }),
    [WEBSOCKET]: z.optional(z.object({ url: z.string() })),
  }),
  primaryAccounts: z.record(z.string(), z.string()),
  username: z.string(),
  apiUrl: z.string(),
  downloadUrl: z.string(),
  uploadUrl: z.string(),
  eventSourceUrl: z.nullish(z.string()),
});

/** The session resource of RFC 8620 §2, with every URL absolute. */
export type Session = z.infer<typeof sessionSchema>;

export async function loadSession(connection: Connection, timeoutMs: number): Promise<Session> {
  let url = new URL(connection.sessionUrl);
  for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
    const answer = await overHttp({ url: url.href, timeoutMs }, async (signal) => {
      const headers = { Authorization: authorization(connection.credentials), Accept: "application/json" };
      const response = await fetch(url, { headers, signal, redirect: "manual" });
      const location = response.headers.get("location");
      if (!location || response.ok) return (await requireOk(response)).json();
      await response.arrayBuffer();
      return new URL(location, url);
    });
    if (!(answer instanceof URL)) return parseSession(answer, url);
    checkRedirect(url, answer, connection.trustedHosts ?? []);
    url = answer;
  }
  throw new MailError("session", `${connection.sessionUrl} redirects more than ${MAX_REDIRECTS} times.`);
}

function checkRedirect(from: URL, to: URL, trustedHosts: string[]): void {
  refuseDowngrade(from, to);
  if (to.hostname === from.hostname || trustedHosts.includes(to.hostname)) return;
  const advice = `To send it the login, add ${to.hostname} to XIN_TRUST_REDIRECT_HOSTS.`;
  throw new MailError("session", `${from} redirects to another host, ${to}. ${advice}`);
}

function refuseDowngrade(from: URL, to: URL): void {
  if (from.protocol !== "https:" || to.protocol === "https:" || to.protocol === "wss:") return;
  const advice = "The login is not sent there. Check the public URL in the server's settings.";
  throw new MailError("session", `${from} points to ${to}, which is not encrypted. ${advice}`);
}

function parseSession(document: unknown, base: URL): Session {
  const parsed = sessionSchema.safeParse(document);
  if (!parsed.success) {
    const field = parsed.error.issues[0]?.path.join(".") || "content";
    throw new MailError("session", `The answer from ${base} is not a JMAP session: it has no valid ${field}.`);
  }
  // Cyrus gives relative URLs. URL escapes the braces of a template's path, so they are put back.
  const absolute = (template: string) => {
    const url = URL.parse(template, base.href);
    if (!url) throw new MailError("session", `The session at ${base} names ${template}, which is not a URL.`);
    refuseDowngrade(base, url);
    return url.href.replace(/%7B(\w+)%7D/g, "{$1}");
  };
  const session = parsed.data;
  const socket = session.capabilities[WEBSOCKET];
  return {
    ...session,
    capabilities: { ...session.capabilities, ...(socket && { [WEBSOCKET]: { url: absolute(socket.url) } }) },
    apiUrl: absolute(session.apiUrl),
    downloadUrl: absolute(session.downloadUrl),
    uploadUrl: absolute(session.uploadUrl),
    eventSourceUrl: session.eventSourceUrl && absolute(session.eventSourceUrl),
  };
}
