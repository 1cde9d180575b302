import { withoutHeldHistory } from "@postroom/mail/reading/quoted-history";
import type { Examined } from "./examine.ts";

const LONGEST_LINE = 500;
const LISTED_ATTACHMENTS = 20;

/** The final text by which the model declines to answer. */
export const NO_REPLY = "NO_REPLY";

/** Models add a reason before the word, or punctuation and emphasis around it. */
export function declines(finalText: string): boolean {
  const lines = finalText.trim().split("\n");
  return [lines[0], lines.at(-1)].some((line) => /^\W*NO_REPLY\W*$/.test(line ?? ""));
}

export interface PromptOptions {
  /** The texts that the conversation already holds, which need not be quoted again. */
  held: string[];
  maxCharacters: number;
}

/** The message as the model reads it: a few header lines, a blank line and the text. */
export function promptFor({ waiting, mail, decision }: Examined, { held, maxCharacters }: PromptOptions): string {
  const text = withoutHeldHistory(decision.arrival.envelope.body, held);
  const hasTools = decision.authority !== "public";
  const attachments = mail.attachments.map(({ name, type, size }) => `${name} (${type}, ${size} bytes)`);
  const unlisted = attachments.splice(LISTED_ATTACHMENTS).length;
  const notes = [
    decision.onlyInCc && `You were only in Cc. Say ${NO_REPLY} unless something is asked of you.`,
    unlisted > 0 && `There are ${unlisted} more attachments.`,
    !hasTools && attachments.length > 0 && "You cannot open attachments.",
    text.length > maxCharacters && `This is only the first ${maxCharacters} characters of a longer text.`,
  ];
  const headers = [
    ["Id", waiting.id],
    ["Thread", hasTools && waiting.threadId],
    ["From", named(mail.from ? [mail.from] : [])],
    ["To", named(mail.to)],
    ["Cc", named(mail.cc)],
    ["Date", waiting.receivedAt],
    ["Subject", decision.arrival.envelope.subject || "(none)"],
    ...attachments.map((attachment) => ["Attachment", attachment]),
    ...notes.map((note) => ["Note", note]),
  ];
  const lines = headers.flatMap(([name, value]) => (value ? `${name}: ${oneLine(value)}` : []));
  return `${lines.join("\n")}\n\n${text.slice(0, maxCharacters)}`.toWellFormed();
}

const named = (mailboxes: { name?: string | null; address: string }[]): string =>
  mailboxes
    .map(({ name, address }) => (name ? `${JSON.stringify(name.slice(0, 100))} <${address}>` : address))
    .join(", ");

/** A sender's text cannot start a header line of its own. */
const oneLine = (text: string): string => text.slice(0, LONGEST_LINE).replace(/[\s\p{Cc}]+/gu, " ");
