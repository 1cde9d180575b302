import { InputError } from "@postroom/core/validation";
import { ConflictError, StorageError, UnknownMessageError } from "@postroom/ledger/errors";
import { RefusedError } from "@postroom/ledger/owner/actor";
import { Hono } from "hono";
import { HTTPException } from "hono/http-exception";
import { secureHeaders } from "hono/secure-headers";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { apiRoutes } from "./api.ts";
import { localOnly, requireToken, sameOriginOnly } from "./guards.ts";
import { Indexer } from "./indexer.ts";
import { describeApi } from "./openapi.ts";
import type { ConsoleOptions } from "./options.ts";
import { pageRoutes } from "./page-routes.ts";
import { SIGN_IN_STYLE_SOURCE } from "./sign-in.ts";
import { consoleToken } from "./token.ts";
import { webhookRoutes } from "./webhook/routes.ts";

const HEADERS = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: ["'none'"],
    scriptSrc: ["'self'"],
    styleSrc: ["'self'", SIGN_IN_STYLE_SOURCE],
    imgSrc: ["'self'"],
    connectSrc: ["'self'"],
    formAction: ["'self'"],
    baseUri: ["'none'"],
    frameAncestors: ["'none'"],
    // The browser then refuses to turn any string into markup, whatever the page's code does.
    requireTrustedTypesFor: ["'script'"],
    trustedTypes: ["'none'"],
  },
  xFrameOptions: "DENY",
  strictTransportSecurity: false,
});

/** Every route, in the order of its guards. Each guard covers all that follows it. */
export function createApp(options: ConsoleOptions, signal: AbortSignal): Hono {
  const { ledger, env = process.env, onError = console.error } = options;
  const token = consoleToken(ledger.store.folder, env);

  return new Hono()
    .use(HEADERS, async (context, next) => {
      await next();
      context.header("Cache-Control", "no-store");
    })
    .get("/healthz", (context) => context.json({ healthy: true, problems: [] }))
    .route("/", webhookRoutes(options, env, onError))
    .use(localOnly(env))
    .route("/", pageRoutes(token))
    .use(sameOriginOnly, requireToken(token))
    .route("/api", apiRoutes(options, new Indexer(ledger.store, signal, onError)))
    .get("/openapi.json", (context) => context.json(describeApi()))
    .notFound((context) => context.json({ error: "There is no such route. /openapi.json lists them." }, 404))
    .onError((error, context) => {
      const status = statusOf(error);
      if (status) return context.json({ error: error.message }, status);
      onError(error);
      // A caller of the webhook is not the owner, so it learns nothing of paths on this machine.
      const told = error instanceof StorageError && !context.req.path.startsWith("/v1/");
      return context.json({ error: told ? error.message : "The request failed. The server's log says why." }, 500);
    });
}

function statusOf(error: Error): ContentfulStatusCode | undefined {
  if (error instanceof HTTPException) return error.status;
  if (error instanceof UnknownMessageError) return 404;
  if (error instanceof ConflictError || error instanceof RefusedError) return 409;
  return error instanceof InputError ? 400 : undefined;
}
