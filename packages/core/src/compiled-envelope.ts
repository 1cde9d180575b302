import * as z from "zod/mini";
import { type MessageEnvelope, messageEnvelopeSchema } from "./schemas.ts";
import { parse } from "./validation.ts";

const compiled = z.compile(messageEnvelopeSchema);

/** The `parseEnvelope` of envelope.ts, several times faster, for long runs that repay the time to load this module. */
export function parseEnvelope(value: unknown, source = "envelope"): MessageEnvelope {
  return parse(compiled, value, source);
}
