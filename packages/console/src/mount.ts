import type { Hono } from "hono";
import type { ConsoleOptions } from "./options.ts";

/**
 * Gives the console and the webhook every path that `app` has no route for yet. Their code is loaded at the first
 * such request, so an agent that no one looks at pays nothing for them.
 */
export function mountConsole(app: Hono, options: ConsoleOptions): Disposable {
  const stopped = new AbortController();
  let loaded: Hono | undefined;
  app.all("*", async (context) => {
    const { createApp } = await import("./app.ts");
    loaded ??= createApp(options, stopped.signal);
    return loaded.fetch(context.req.raw, context.env);
  });
  return { [Symbol.dispose]: () => stopped.abort() };
}
