import { SECOND } from "@postroom/core/time";
import { finishRequest, type OwnerRequest, openRequests } from "@postroom/ledger/owner/requests";
import type { Source } from "../loop/loop.ts";
import { enqueueAnswer } from "../mail/answer.ts";
import type { Desk } from "../mail/desk.ts";
import { examine } from "../mail/examine.ts";
import { retrying } from "../mail/retrying.ts";
import type { Resident } from "../resident.ts";
import { isOpen } from "./grant.ts";

/** Finds what the owner has asked for. The CLI and MCP are other processes, so the ledger is looked at every second. */
export function ownerRequests(
  { ledger, policy }: Resident,
  takeUp: (request: OwnerRequest) => void,
): Source & { wake(): void } {
  let wake = () => {};
  return {
    name: "survey of the owner's requests",
    intervalMs: () => SECOND,
    survey: async () => openRequests(ledger.store, policy.file).forEach(takeUp),
    watch(given) {
      wake = given;
    },
    wake: () => wake(),
  };
}

/** Sets a request's message on the way that any answered mail takes. The request is closed where that way ends. */
export function enqueueRequest(desk: Desk, request: OwnerRequest): void {
  const { id, kind, emailId, messageId } = request;
  const drop = (problem: string) => {
    finishRequest(desk.ledger.store, id, kind === "reject" ? undefined : problem);
    desk.release(emailId);
  };
  const step = async () => {
    const waiting = await desk.mailbox.intake.find(emailId);
    const examined = waiting && (await examine(desk, waiting, true));
    if (!examined) drop("The message is no longer in the agent's mailbox.");
    else if (!isOpen(desk, id)) desk.release(emailId);
    else if (kind === "answer" && examined.decision.authority === "none") {
      drop("The message is automatic, unreadable or names no address to write to, so it cannot be answered.");
    } else enqueueAnswer(desk, examined, () => enqueueRequest(desk, request));
    return undefined;
  };
  desk.loop.enqueue({
    conversation: `request/${emailId}`,
    lane: "contacts' triage",
    run: retrying(desk, messageId, step, drop),
  });
}
