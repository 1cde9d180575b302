import type { EndpointAddress } from "@postroom/core/schemas";
import type { Recorded } from "@postroom/ledger/ledger";
import { requireMessage } from "@postroom/ledger/messages";
import { isProven } from "@postroom/ledger/notices";
import type { Resident } from "../resident.ts";
import { isOwners, wasEcho } from "./echo.ts";
import { SIGNS } from "./wording.ts";

export interface News {
  from: EndpointAddress;
  /** Why the message needs the owner, if it is surfaced and gets no turn. */
  attention?: string;
}

/** Tells the owner what a new message's tier asks for, and of the alerts that it raised. Call it in its transaction. */
export function tellOfArrival(resident: Resident, recorded: Recorded, { from, attention }: News): void {
  const { owner, ledger, policy } = resident;
  const { actions, trace, alerts } = recorded;
  const messageId = trace.message_id;
  const isOwn = (sender: EndpointAddress, id: string) => isOwners(sender, policy.current) && isProven(ledger.store, id);

  const pace = actions.includes("deliver_now") ? "now" : "soon";
  const surfaced = attention !== undefined || pace === "now" || actions.includes("surface_soon");
  if (surfaced && !isOwn(from, messageId)) {
    const tier = recorded.receipt.metadata?.trust_tier ?? trace.tier_assigned;
    const scored = trace.tier_source === "ai_classification" || trace.tier_source === "uncertainty_escalation";
    const text = scored
      ? `Its score surfaced it as ${tier}. ${attention ?? ""}`.trim()
      : (attention ?? `A ${tier} message arrived.`);
    owner.tell({ kind: attention ? "attention" : "mail", messageId, pace, text });
  }

  for (const alert of alerts) {
    const { trigger, sender } = requireMessage(ledger.store, alert.message_id);
    if (!trigger || isOwn({ scheme: "email", address: sender }, alert.message_id)) continue;
    if (wasEcho(ledger.store, alert.trigger_message_id ?? undefined)) continue;
    const text = `A filtered message may have been important: ${SIGNS[trigger]}.`;
    owner.tell({ kind: "alert", messageId: alert.message_id, text });
  }
}
