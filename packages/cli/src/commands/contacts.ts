import type { Command } from "commander";
import { defineOperation } from "../owner/operation-command.ts";
import { tableLines } from "../protocol/table.ts";

export function define(command: Command): void {
  defineOperation(command, "contacts", {
    positional: ["query"],
    examples: ["postroom contacts", "postroom contacts example.org"],
    *report({ contacts, total }) {
      const rows = contacts.map(({ address, listed, override, name }) => [address, listed, override, name]);
      yield* tableLines(["ADDRESS", "POLICY", "OVERRIDE", "NAME"], rows.values(), process.stdout.columns);
      if (total > contacts.length)
        yield `These are ${contacts.length} of ${total}. Give part of an address to find the rest.`;
    },
  });
}
