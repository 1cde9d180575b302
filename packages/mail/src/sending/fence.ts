import { randomUUID } from "node:crypto";
import type { JmapClient } from "../jmap/client.ts";
import { idsFrom } from "../jmap/objects.ts";
import { KEYWORD } from "./marks.ts";

/** Time for a request that passed its state check just before the fence to store its first draft. */
export const STRAGGLER_MS = 250;

/**
 * Makes every send request that is still on its way fail, by changing the account's Email state. Our own next send would
 * change it too, but Stalwart's state check is not atomic: two requests that arrive within milliseconds can both pass.
 */
export async function fence(client: JmapClient, draftsId: string): Promise<void> {
  const marker = {
    mailboxIds: { [draftsId]: true },
    keywords: { $draft: true, $seen: true, [KEYWORD.fence]: true },
    subject: "Postroom's marker, safe to delete",
    textBody: [{ partId: "text", type: "text/plain" }],
    bodyValues: { text: { value: randomUUID() } },
  };
  // The query also finds the markers of processes that were killed here.
  const { markers } = await client.call({
    set: ["Email/set", { create: { marker } }],
    query: ["Email/query", { filter: { inMailbox: draftsId, hasKeyword: KEYWORD.fence }, limit: 50 }],
    markers: ["Email/get", { ...idsFrom("query", "Email/query"), properties: ["id", "keywords"] }],
  });
  const destroy = markers.list.filter(({ keywords }) => KEYWORD.fence in keywords).map(({ id }) => id);
  await client.call({ set: ["Email/set", { destroy }] });
}
