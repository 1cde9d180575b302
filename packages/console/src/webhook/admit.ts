import { normaliseAddress } from "@postroom/core/address";
import { printable } from "@postroom/core/printable";
import { type EndpointAddress, MAX_NAME_LENGTH, type MessageEnvelope } from "@postroom/core/schemas";
import { InputError } from "@postroom/core/validation";
import type { WebhookKey } from "@postroom/core/webhook-settings";
import type { Incoming } from "@postroom/ledger/ledger";
import { HTTPException } from "hono/http-exception";

/** Applies a key's rights to an envelope that it signed. */
export function admit(sent: MessageEnvelope, key: WebhookKey): Incoming {
  // "*" takes anyone's word for who they are, as a web form does, so it admits a sender and proves none.
  const proven = key.senders.some((entry) => names(entry, sent.from));
  if (!proven && !key.senders.includes("*")) {
    const message = `The key ${key.name} may not speak for ${printable(sent.from.address)}.`;
    throw new HTTPException(403, { message });
  }

  const proof = proven
    ? `the webhook key ${key.name} signed the message`
    : `the webhook key ${key.name} admits any sender, and does not list this one`;
  return {
    envelope: { ...sent, message_id: idUnder(key, sent.message_id) },
    proven,
    // No agent answers a webhook message, so a public one must reach the digest.
    automatic: true,
    score: key.trust_scores && typeof sent.metadata?.ai_score === "number" ? undefined : {},
    facts: { proven, proof, authority: "none", reason: "It came by webhook, so there is no way to answer it." },
  };
}

function names(entry: string, from: EndpointAddress): boolean {
  if (normaliseAddress(entry) === from.address) return true;
  return from.scheme === "email" && /^@[^:@]+$/.test(entry) && from.address.endsWith(entry.toLowerCase());
}

/** Mail's ids start with `msg_`, and a key's name holds no colon, so no other source can make this id. */
function idUnder({ name }: WebhookKey, messageId: string): string {
  const prefix = `wh_${name}:`;
  const room = MAX_NAME_LENGTH - prefix.length;
  if (messageId.length > room) throw new InputError(`the body: message_id: expected at most ${room} characters`);
  return prefix + messageId;
}
