/**
 * Postroom as a library, for transports of your own: turn a message into an envelope, route it through a ledger, and
 * act on the result. See docs/library.md.
 *
 * @module
 */
export type { Accuracy, Tally } from "@postroom/core/accuracy";
export { type Contact, findContact } from "@postroom/core/contacts";
export type { Period } from "@postroom/core/digest";
export { MAX_ENVELOPE_BYTES, parseEnvelope } from "@postroom/core/envelope";
export { jsonSchema } from "@postroom/core/json-schema";
export { type Policy, parsePolicy, policyFrom } from "@postroom/core/policy";
export { type Arrival, type Routed, route, type Score } from "@postroom/core/routing";
export type {
  AgentPolicy,
  AuditEvent,
  AuditEventType,
  ContactIdentity,
  DecisionTrace,
  DeclaredUrgency,
  EndpointAddress,
  FilteredDigest,
  FilteredDigestItem,
  MessageEnvelope,
  MonitoringConfig,
  Receipt,
  ReceiptState,
  TierAction,
  TierSource,
  TraceFlag,
  Trigger,
  TrustTier,
  Verdict,
} from "@postroom/core/schemas";
export { InputError } from "@postroom/core/validation";
export { ConflictError, StorageError, UnknownMessageError } from "@postroom/ledger/errors";
export { defaultLedgerFolder } from "@postroom/ledger/folder";
export {
  type Facts,
  type Filter,
  type Incoming,
  Ledger,
  type LedgerOptions,
  type MessageRecord,
  type Recorded,
  type RouteOptions,
  type StateChange,
} from "@postroom/ledger/ledger";
export { readPolicy } from "./policy-file.ts";
