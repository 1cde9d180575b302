import type { Desk } from "@postroom/console/operations";
import type { MessageEnvelope } from "@postroom/core/schemas";
import { CHANNELS } from "@postroom/ledger/dispatches";
import type { Recorded } from "@postroom/ledger/ledger";
import { policyInForce } from "@postroom/ledger/owner/overrides";
import type { Notice } from "../owner.ts";
import { tellOfWebhookMessage } from "./arrivals.ts";
import { keepNotice } from "./lanes.ts";
import { undigested } from "./periods.ts";

/** For a console with no agent in its process: leaves in the ledger what the agent is to tell of a webhook message. */
export function leaveForAgent({ ledger, policy }: Desk, recorded: Recorded, envelope: MessageEnvelope): void {
  const { store } = ledger;
  const current = policyInForce(store, policy());
  // Otherwise an agent that has never run would start its first period after this message.
  undigested(store, current);
  const tell = (notice: Notice) => {
    for (const channel of CHANNELS) keepNotice(store, current, channel, notice);
  };
  tellOfWebhookMessage({ ledger, policy: { current }, owner: { tell } }, recorded, envelope);
}
