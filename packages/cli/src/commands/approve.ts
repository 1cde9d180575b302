import type { Command } from "commander";
import { defineOperation } from "../owner/operation-command.ts";

export function define(command: Command): void {
  defineOperation(command, "approve", {
    positional: ["message_id"],
    examples: ["postroom approve msg_20260611_0001", 'postroom approve msg_20260611_0001 --text "$(cat reply.txt)"'],
    report: ({ changed }) => [changed ? "Approved. The agent will send it." : "It was approved already."],
  });
}
