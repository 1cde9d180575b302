import { type MessageEnvelope, messageEnvelopeSchema } from "./schemas.ts";
import { parse } from "./validation.ts";

/** The most that one message may take as a file or a line. Transports refuse more before they parse it. */
export const MAX_ENVELOPE_BYTES = 64 * 1024 * 1024;

/** Checks an envelope, and gives its addresses and time their one spelling. */
export function parseEnvelope(value: unknown, source = "envelope"): MessageEnvelope {
  return parse(messageEnvelopeSchema, value, source);
}

/** The envelope as text that is the same however its keys were ordered and its defaults were spelled. */
export function contentOf(envelope: MessageEnvelope): string {
  const whole = { subject: "", attachments: [], declared_urgency: "normal", metadata: {}, ...envelope };
  return JSON.stringify(whole, (_, value: unknown) => {
    if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
    return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
  });
}
