// The entry point of the mail server images: `node mail-server.ts stalwart|cyrus`. Its settings are in images/README.md.
import { createServer } from "node:http";
import { getRequestListener } from "@hono/node-server";
import { Hono } from "hono";
import { answers } from "../daemon.ts";
import { listen } from "../listen.ts";
import { MAIL_SERVER_KINDS, startMailServer } from "../mail-servers.ts";

const JMAP_PORT = 8080;
const STATUS_PORT = 8081;

// As a container's first process, Node would otherwise ignore the signal.
process.on("SIGTERM", () => process.exit());

const kind = MAIL_SERVER_KINDS.find((name) => name === process.argv[2]);
const { PUBLIC_URL: publicUrl, ACCOUNTS: accounts } = process.env;
if (!kind || !publicUrl || !accounts) {
  throw new Error(`Give one of ${MAIL_SERVER_KINDS.join(", ")} as the argument, and set PUBLIC_URL and ACCOUNTS`);
}

const passwords: Record<string, string> = JSON.parse(accounts);
const server = await startMailServer(kind, { passwords, placement: { host: "0.0.0.0", port: JMAP_PORT, publicUrl } });
for (const address of Object.keys(passwords)) {
  if (address !== server.researcher.address && address !== server.demoUser.address) {
    await server.createAccount(address);
  }
}

const status = new Hono()
  .get("/readyz", async (context) => context.text("", (await answers(server.url)) ? 200 : 503))
  .get("/queued", async (context) => context.json(await server.queued()));
await listen(createServer(getRequestListener(status.fetch)), { host: "0.0.0.0", port: STATUS_PORT });
console.log(`${kind} serves ${Object.keys(passwords).join(", ")} at ${publicUrl}`);
