import type { Command } from "commander";
import { defineOperation } from "../owner/operation-command.ts";

export function define(command: Command): void {
  defineOperation(command, "mark", {
    positional: ["message_id", "state"],
    examples: ["postroom mark msg_20260611_0001 handled", 'postroom mark msg_20260611_0001 delegated --note "to Ada"'],
    report: ({ state, receipt_id }) => [`Marked ${state}. The receipt is ${receipt_id}.`],
  });
}
