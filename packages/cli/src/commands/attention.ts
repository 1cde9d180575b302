import type { Command } from "commander";
import { defineOperation } from "../owner/operation-command.ts";
import { messageTable } from "../owner/reports.ts";

export function define(command: Command): void {
  defineOperation(command, "attention", {
    examples: ["postroom attention", "postroom attention | jq -r '.messages[].subject'"],
    report: (page) => messageTable(page, "Nothing needs your attention."),
  });
}
