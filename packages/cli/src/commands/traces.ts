import type { DecisionTrace } from "@postroom/core/schemas";
import type { Command } from "commander";
import { addExamples } from "../ledger-option.ts";
import { defineQuery } from "../protocol/query-command.ts";

export function define(command: Command): void {
  defineQuery<DecisionTrace>(command, {
    find: (ledger, filter) => ledger.traces(filter),
    columns: {
      TIME: (trace) => trace.created_at,
      MESSAGE: (trace) => trace.message_id,
      SENDER: (trace) => trace.sender,
      TIER: (trace) => trace.tier_assigned,
      OUTCOME: (trace) => trace.routing_outcome,
      FLAG: (trace) => trace.flags.at(-1),
      SUBJECT: (trace) => trace.subject,
    },
  });
  addExamples(
    command,
    "postroom traces --flag false_negative_suspect",
    "postroom traces --sender ada@example.com --newest-first --limit 10",
  );
}
