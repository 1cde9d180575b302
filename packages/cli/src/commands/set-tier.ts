import type { Command } from "commander";
import { defineOperation } from "../owner/operation-command.ts";

export function define(command: Command): void {
  defineOperation(command, "set-tier", {
    positional: ["address", "tier"],
    examples: ["postroom set-tier ada@example.com priority", "postroom set-tier ada@example.com policy"],
    report: ({ address, override, listed }) => [
      override
        ? `${address} is ${override}, by your override.`
        : `${address} is ${listed ?? "not listed"} in the policy.`,
    ],
  });
}
