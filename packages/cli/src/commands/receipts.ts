import type { Receipt } from "@postroom/core/schemas";
import type { Command } from "commander";
import { addExamples } from "../ledger-option.ts";
import { defineQuery } from "../protocol/query-command.ts";

export function define(command: Command): void {
  defineQuery<Receipt>(command, {
    find: (ledger, filter) => ledger.receipts(filter),
    columns: {
      TIME: (receipt) => receipt.created_at,
      MESSAGE: (receipt) => receipt.message_id,
      TIER: (receipt) => receipt.metadata?.trust_tier,
      STATE: (receipt) => receipt.state,
      DETAIL: (receipt) => receipt.state_detail,
    },
  });
  addExamples(
    command,
    "postroom receipts --message-id msg_20260513_0001",
    "postroom receipts --state failed --since 7d",
  );
}
