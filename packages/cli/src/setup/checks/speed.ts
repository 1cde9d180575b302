import type { JmapClient } from "@postroom/mail/jmap/client";
import { type Finding, ok, warning } from "../finding.ts";

const TRIES = 3;
/** A reply takes about ten calls, so this costs it half a second. */
const SLOW_MS = 50;

/** Times a call that opens the account's mail and reads none. A call that leaves the mail alone gives the network's share. */
export async function checkSpeed(client: JmapClient): Promise<Finding> {
  const roundTripMs = await leastMs(client, "Identity/get");
  const mailMs = Math.max(0, (await leastMs(client, "Email/get")) - roundTripMs);
  const text = `A request takes ${Math.round(roundTripMs)} ms, and ${Math.round(mailMs)} ms more if it opens the account's mail.`;
  if (mailMs < SLOW_MS) return ok(text);
  return warning(
    `${text} A reply waits for that about ten times.`,
    "On Stalwart, the account has probably outgrown the message cache: raise the size named messages in the Cache " +
      "settings, and restart Stalwart. On another server, move old mail to another account.",
  );
}

async function leastMs(client: JmapClient, method: "Identity/get" | "Email/get"): Promise<number> {
  const times: number[] = [];
  while (times.length < TRIES) {
    const before = performance.now();
    await client.call({ get: [method, { ids: [] }] });
    times.push(performance.now() - before);
  }
  return Math.min(...times);
}
