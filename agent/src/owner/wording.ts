import { printable } from "@postroom/core/printable";
import type { Trigger } from "@postroom/core/schemas";

/** Starts the subject of notices and digests, and gives away an answer to one. */
export const SUBJECT_TAG = "[Postroom]";

export const SIGNS: Record<Trigger, string> = {
  resend_detected: "the sender wrote much the same again",
  escalation_path_used: "a later message of the sender's got a higher tier",
  multi_channel_detected: "the sender tried another channel",
  third_party_relay: "a direct contact mentioned the sender",
};

/** A sender's text as part of one line: it can start no line of its own, and turn none around. */
export function inline(text: string, longest = 200): string {
  const line = text.replace(/\s+/g, " ").trim();
  return printable(line.length > longest ? `${line.slice(0, longest)}…` : line).toWellFormed();
}

/** `2027-01-02 09:30 UTC`, from a time in the protocol's form. */
export const readableTime = (time: string): string => `${time.slice(0, 10)} ${time.slice(11, 16)} UTC`;

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** A message's page in the console. The link holds no token. */
export const pageOf = (consoleUrl: string, messageId: string): string =>
  `${consoleUrl}/#/mail/${encodeURIComponent(messageId.toWellFormed())}`;
