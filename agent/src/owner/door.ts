import type { Handler, Hono, MiddlewareHandler } from "hono";
import type { Health } from "../health.ts";

/** Hono takes no more routes after its first request, and probes come early. So later routes are an app of their own. */
export const behindStart =
  (app: Hono, health: Health): Handler =>
  (context) =>
    health.ready
      ? app.fetch(context.req.raw, context.env)
      : context.json({ error: "The agent is starting or stopping." }, 503, { "Retry-After": "2" });

/** A scraper gets a token of its own, so that it holds none of the owner's rights. */
export const metricsToken =
  (folder: string): MiddlewareHandler =>
  async (context, next) => {
    const { bearerOf, isSecret } = await import("@postroom/console/guards");
    const { consoleToken } = await import("@postroom/console/token");
    const given = bearerOf(context.req.header("Authorization"));
    const own = process.env.POSTROOM_METRICS_TOKEN?.trim();
    if ((own && isSecret(given, own)) || isSecret(given, consoleToken(folder))) return next();
    const error = "Send POSTROOM_METRICS_TOKEN, or the console's token, as `Authorization: Bearer TOKEN`.";
    return context.json({ error }, 401, { "WWW-Authenticate": "Bearer" });
  };
