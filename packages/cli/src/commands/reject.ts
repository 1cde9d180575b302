import type { Command } from "commander";
import { defineOperation } from "../owner/operation-command.ts";

export function define(command: Command): void {
  defineOperation(command, "reject", {
    positional: ["message_id"],
    examples: ["postroom reject msg_20260611_0001"],
    report: ({ changed }) => [changed ? "Rejected. Nothing will be sent." : "It was rejected already."],
  });
}
