import { type AuditEvent, auditEventTypeSchema } from "@postroom/core/schemas";
import { parse } from "@postroom/core/validation";
import type { Command } from "commander";
import { addExamples } from "../ledger-option.ts";
import { defineQuery } from "../protocol/query-command.ts";

export function define(command: Command): void {
  defineQuery<AuditEvent>(command, {
    find: (ledger, filter) => ledger.audit(filter),
    columns: {
      TIME: (event) => event.created_at,
      MESSAGE: (event) => event.message_id,
      EVENT: (event) => event.event_type,
      SUMMARY: (event) => event.summary,
    },
  }).option("--event-type <type>", "such as message_routed or false_negative_suspected", (text) =>
    parse(auditEventTypeSchema, text, "--event-type"),
  );
  addExamples(
    command,
    "postroom audit --message-id msg_20260513_0001",
    "postroom audit --event-type false_negative_suspected --since 24h",
  );
}
