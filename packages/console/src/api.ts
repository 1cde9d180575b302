import { changeMark } from "@postroom/ledger/owner/status";
import { Hono } from "hono";
import { jsonIn, readBody } from "./body.ts";
import type { Indexer } from "./indexer.ts";
import { OPERATION_LIST, perform } from "./operations.ts";
import type { ConsoleOptions } from "./options.ts";

/** A view is a GET with a query string, and an action a POST with a JSON body. */
export function apiRoutes(options: ConsoleOptions, indexer: Indexer): Hono {
  const app = new Hono();
  app.get("/changes", (context) => context.json({ mark: changeMark(options.ledger.store) }));

  for (const [name, operation] of OPERATION_LIST) {
    if (operation.kind === "action") {
      app.post(`/${name}`, async (context) => {
        const result = perform(options, operation, jsonIn(await readBody(context.req.raw)));
        options.onAction?.();
        return context.json(result);
      });
    } else {
      app.get(`/${name}`, (context) => {
        if (operation.kind === "indexed") indexer.nudge();
        return context.json(perform(options, operation, context.req.query()));
      });
    }
  }
  return app;
}
