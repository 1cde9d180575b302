import { hash, timingSafeEqual } from "node:crypto";
import { BlockList, isIPv6 } from "node:net";
import { getConnInfo } from "@hono/node-server/conninfo";
import type { MiddlewareHandler } from "hono";
import { HTTPException } from "hono/http-exception";

const LOOPBACK = new BlockList();
LOOPBACK.addSubnet("127.0.0.0", 8);
LOOPBACK.addAddress("::1", "ipv6");

/**
 * In a pod the server listens on every address, for health checks and the webhook. A port-forward arrives by loopback.
 * The Host header is checked too, because any site can point a name of its own at 127.0.0.1.
 */
export function localOnly(env: NodeJS.ProcessEnv): MiddlewareHandler {
  const further = env.POSTROOM_CONSOLE_HOSTS?.toLowerCase().match(/[^\s,]+/g) ?? [];
  const hosts = new Set(["localhost", "127.0.0.1", "[::1]", ...further]);
  return (context, next) => {
    const peer = getConnInfo(context).remote.address ?? "";
    if (!LOOPBACK.check(peer, isIPv6(peer) ? "ipv6" : "ipv4")) {
      throw new HTTPException(403, {
        message: "The console answers only on loopback. Use a port-forward or a tunnel.",
      });
    }
    if (!hosts.has(new URL(context.req.url).hostname)) {
      const message = "The console does not answer to this host name. Use localhost, or set POSTROOM_CONSOLE_HOSTS.";
      throw new HTTPException(403, { message });
    }
    return next();
  };
}

export const sameOriginOnly: MiddlewareHandler = (context, next) => {
  const { origin, host, "sec-fetch-site": site = "none" } = context.req.header();
  const foreign = origin !== undefined && URL.parse(origin)?.host !== host;
  if (foreign || (site !== "none" && site !== "same-origin")) {
    throw new HTTPException(403, { message: "The console refuses requests from other origins." });
  }
  return next();
};

export function requireToken(token: string): MiddlewareHandler {
  return (context, next) => {
    if (isSecret(bearerOf(context.req.header("Authorization")), token)) return next();
    context.header("WWW-Authenticate", "Bearer");
    throw new HTTPException(401, { message: "Send the console's token as `Authorization: Bearer TOKEN`." });
  };
}

export function bearerOf(authorization: string | undefined): string | undefined {
  return authorization?.match(/^Bearer +(\S+)$/i)?.[1];
}

export function isSecret(given: string | undefined, secret: string): boolean {
  return given !== undefined && timingSafeEqual(hash("sha256", given, "buffer"), hash("sha256", secret, "buffer"));
}
