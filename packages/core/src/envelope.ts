import { normaliseAddress } from "./address.ts";
import { type MessageEnvelope, messageEnvelopeSchema } from "./schemas.ts";
import { parse } from "./validation.ts";

/** The most that one message may take as a file or a line. Transports refuse more before they parse it. */
export const MAX_ENVELOPE_BYTES = 64 * 1024 * 1024;

/** Checks an envelope, and gives its addresses and time their one spelling. */
export function parseEnvelope(value: unknown, source = "envelope"): MessageEnvelope {
  return parse(messageEnvelopeSchema, value, source);
}

/**
 * The envelope as text that is the same however its keys were ordered and its defaults were spelled.
 * Ledgers store hashes of it, so it must not change.
 */
export function contentOf(envelope: MessageEnvelope): string {
  const { from, to } = envelope;
  const names = [
    from.scheme,
    normaliseAddress(from.address),
    to.scheme,
    normaliseAddress(to.address),
    envelope.channel,
  ];
  // Half of a surrogate pair does not survive storage as UTF-8.
  const texts = [...names, envelope.subject ?? "", envelope.body].map((text) => text.toWellFormed());
  const urgency = envelope.declared_urgency ?? "normal";
  return (
    JSON.stringify([Date.parse(envelope.created_at), urgency, ...texts]) +
    JSON.stringify([envelope.attachments ?? [], envelope.metadata ?? {}], sortKeys)
  );
}

function sortKeys(_: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}
