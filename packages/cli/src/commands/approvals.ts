import type { Command } from "commander";
import { defineOperation } from "../owner/operation-command.ts";
import { quoted } from "../owner/reports.ts";

export function define(command: Command): void {
  defineOperation(command, "approvals", {
    examples: ["postroom approvals", "postroom approvals | jq -r '.replies[].message_id'"],
    *report({ replies }) {
      if (replies.length === 0) yield "No reply waits for approval.";
      for (const { message_id, held_at, to, subject, text } of replies) {
        yield* [`${message_id}, held at ${held_at}`, `To:      ${to.join(", ")}`, `Subject: ${subject}`];
        yield* [...quoted(text), ""];
      }
    },
  });
}
