import type { Command } from "commander";
import { defineOperation } from "../owner/operation-command.ts";

export function define(command: Command): void {
  defineOperation(command, "answer", {
    positional: ["message_id"],
    examples: ["postroom answer msg_20260611_0001", "postroom answer msg_20260611_0001 --tier public"],
    report: ({ changed }) => [changed ? "The agent will answer it." : "The agent has been asked already."],
  });
}
