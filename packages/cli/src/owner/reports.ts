import type { Page } from "@postroom/ledger/owner/summaries";
import { tableLines } from "../protocol/table.ts";

/** A list of messages for a terminal. */
export function messageTable({ messages, next }: Page, whenEmpty: string): string[] {
  if (messages.length === 0) return [whenEmpty];
  const rows = messages.map((each) => [
    each.decided_at,
    each.message_id,
    each.sender,
    each.tier_assigned,
    each.state,
    each.subject,
  ]);
  const headings = ["TIME", "MESSAGE", "SENDER", "TIER", "STATE", "SUBJECT"];
  const more = next === null ? [] : ["", `For more, add --cursor ${next}`];
  return [...tableLines(headings, rows.values(), process.stdout.columns), ...more];
}

/** A sender's text, set off so that none of its lines can pass for the command's own. */
export function quoted(text: string): string[] {
  return text
    .trim()
    .split(/\r?\n/)
    .map((line) => `  │ ${line.replaceAll("\t", "    ")}`);
}
