import type { Command } from "commander";
import { defineOperation } from "../owner/operation-command.ts";
import { messageTable } from "../owner/reports.ts";

export function define(command: Command): void {
  defineOperation(command, "search", {
    positional: ["query"],
    examples: ["postroom search overdue invoice", "postroom search --sender ada@example.com --limit 5"],
    report: (page) => messageTable(page, "No message matches."),
  });
}
