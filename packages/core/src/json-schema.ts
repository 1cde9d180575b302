import * as z from "zod/mini";
import * as schemas from "./schemas.ts";

/** Every object and enum of the protocol, by the name that the specs give it. */
export const DEFINITIONS = {
  EndpointAddress: schemas.endpointAddressSchema,
  ContactIdentity: schemas.contactIdentitySchema,
  MessageEnvelope: schemas.messageEnvelopeSchema,
  AgentPolicy: schemas.agentPolicySchema,
  MonitoringConfig: schemas.monitoringConfigSchema,
  Receipt: schemas.receiptSchema,
  AuditEvent: schemas.auditEventSchema,
  DecisionTrace: schemas.decisionTraceSchema,
  FilteredDigest: schemas.filteredDigestSchema,
  FilteredDigestItem: schemas.filteredDigestItemSchema,
  TrustTier: schemas.trustTierSchema,
  ReceiptState: schemas.receiptStateSchema,
  DeclaredUrgency: schemas.declaredUrgencySchema,
  AuditEventType: schemas.auditEventTypeSchema,
  TierSource: schemas.tierSourceSchema,
  TierAction: schemas.tierActionSchema,
  Trigger: schemas.triggerSchema,
  HumanVerdict: z.nullable(schemas.verdictSchema),
};

/** The protocol as one JSON Schema (draft 2020-12), with each object and enum under `$defs`. */
export function jsonSchema(): { $schema: string; $defs: Record<string, object> } {
  const definitions = Object.entries(DEFINITIONS).map(([name, schema]) => {
    const { $schema: _, ...definition } = z.toJSONSchema(schema, { io: "input" });
    return [name, definition];
  });
  return { $schema: "https://json-schema.org/draft/2020-12/schema", $defs: Object.fromEntries(definitions) };
}
