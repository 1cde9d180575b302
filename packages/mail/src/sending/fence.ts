import { randomUUID } from "node:crypto";
import type { JmapClient } from "../jmap/client.ts";
import { marker } from "./marks.ts";

/** Time for a request that passed its state check just before the fence to store its first draft. */
export const STRAGGLER_MS = 250;

/**
 * Makes every send request that is still on its way fail, by changing the account's Email state. Our own next send would
 * change it too, but Stalwart's state check is not atomic: two requests that arrive within milliseconds can both pass.
 */
export async function fence(client: JmapClient, draftsId: string): Promise<void> {
  const { set } = await client.call({ set: ["Email/set", { create: { marker: marker(draftsId, randomUUID()) } }] });
  // A full account takes no marker, and no late request's draft either.
  const id = set.created?.marker?.id;
  if (id) await client.call({ set: ["Email/set", { destroy: [id] }] });
}
