import type { Policy } from "@postroom/core/policy";
import type { Channel } from "@postroom/ledger/dispatches";
import { addNotice } from "@postroom/ledger/notices";
import type { Store } from "@postroom/ledger/store";
import type { Notice } from "../owner.ts";
import { wasEcho } from "./echo.ts";

/** Stores a notice for a channel's courier, if the policy has that channel. Says whether it did. */
export function keepNotice(store: Store, policy: Policy, channel: Channel, notice: Notice): boolean {
  const destination = channel === "mail" ? policy.owner : policy.notices.webhook_url;
  if (!destination || wasEcho(store, notice.messageId)) return false;
  addNotice(store, { channel, pace: notice.pace ?? "now" }, notice);
  return true;
}
