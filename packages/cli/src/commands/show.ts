import type { Command } from "commander";
import { defineOperation } from "../owner/operation-command.ts";
import { quoted } from "../owner/reports.ts";

export function define(command: Command): void {
  defineOperation(command, "show", {
    positional: ["message_id"],
    examples: ["postroom show msg_20260611_0001"],
    *report(story) {
      yield `From:    ${story.sender} (${story.proven ? "proven" : "not proven"})`;
      yield `Subject: ${story.subject}`;
      yield `Tier:    ${story.tier_assigned}`;
      if (story.reason) yield `Why:     ${story.reason}`;
      if (story.human_verdict) yield `Verdict: ${story.human_verdict}`;
      if (story.envelope) yield* ["", ...quoted(story.envelope.body)];
      yield "";
      for (const { created_at, state, state_detail, actor } of story.receipts) {
        yield `${created_at}  ${state}${state_detail ? ` (${state_detail})` : ""}, by ${actor}`;
      }
      if (story.reply_text) yield* ["", "Reply:", ...quoted(story.reply_text)];
    },
  });
}
