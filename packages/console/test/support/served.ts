import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { getRequestListener } from "@hono/node-server";
import { policyFrom } from "@postroom/core/policy";
import { Ledger } from "@postroom/ledger/ledger";
import { policyInForce } from "@postroom/ledger/owner/overrides";
import { Hono } from "hono";
import { onTestFinished } from "vitest";
import { mountConsole } from "../../src/mount.ts";
import { consoleLink, consoleToken } from "../../src/token.ts";

/** A console on a new ledger and a free port, mounted as the agent mounts it, for the length of one test. */
export async function serveConsole({ policy: settings = {}, env = {}, ...hooks } = {}) {
  const folder = mkdtempSync(join(tmpdir(), "postroom-console-"));
  const ledger = Ledger.open(folder);
  const policy = policyFrom(settings);
  const errors = [];
  const app = new Hono();
  const mounted = mountConsole(app, {
    ledger,
    policy: () => policy,
    env,
    onError: (error) => errors.push(error),
    ...hooks,
  });
  const server = createServer(getRequestListener(app.fetch, { overrideGlobalObjects: false })).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => {
    mounted[Symbol.dispose]();
    server.close().closeAllConnections();
    ledger.close();
    rmSync(folder, { recursive: true });
  });

  const url = `http://127.0.0.1:${server.address().port}`;
  let count = 0;
  /** Records a mail as the agent would. */
  const arrive = (id, { from = "ada@example.com", proven = true, facts = {}, ...rest } = {}) => {
    const envelope = envelopeOf(id, {
      from: { scheme: "email", address: from },
      channel: "email",
      created_at: new Date(Date.now() - 3_600_000 + 1000 * count++).toISOString(),
      ...rest,
    });
    const arrival = { envelope, proven, facts: { email_id: `email-${id}`, authority: "none", ...facts } };
    return ledger.route(arrival, policyInForce(ledger.store, policy), { alerts: true });
  };
  const token = consoleToken(folder, env);
  return { app, url, folder, ledger, policy, errors, arrive, token, link: consoleLink(url, folder, env) };
}

export function envelopeOf(id, fields = {}) {
  return {
    message_id: id,
    created_at: "2026-06-01T09:00:00Z",
    from: { scheme: "email", address: "ada@example.com" },
    to: { scheme: "email", address: "agent@example.com" },
    channel: "chat",
    subject: id,
    body: "",
    ...fields,
  };
}
