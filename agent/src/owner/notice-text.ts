import { formatTime } from "@postroom/core/time";
import type { Batch, StoredNotice } from "@postroom/ledger/notices";
import type { Letter } from "./letters.ts";
import { counted, inline, pageOf, readableTime, SUBJECT_TAG } from "./wording.ts";

const OPENING_CHARACTERS = 300;

const HEADINGS: Record<string, string> = {
  mail: "New message",
  attention: "Needs you",
  alert: "Possibly missed",
  approval: "Reply to approve",
  failed: "Failed",
  limit: "Limit reached",
  outage: "Outage",
  recovered: "Recovered",
};

const headingOf = (kind: string): string => HEADINGS[kind] ?? kind;

const sizeOf = ({ counts }: Batch): number => Object.values(counts).reduce((sum, count) => sum + count, 0);

/** Of a sender's text it holds at most a plain address, so that it is safe in a header and in a chat's markup. */
function headline(batch: Batch): string {
  const [first] = batch.listed;
  if (first && sizeOf(batch) === 1) {
    const sender = /^[\w.+-]{1,64}@[\w.-]{1,100}$/.test(first.sender ?? "") ? `: ${first.sender}` : "";
    return `${headingOf(first.kind)}${sender}${sender && !first.proven ? " (not proven)" : ""}`;
  }
  const kinds = Object.entries(batch.counts).map(([kind, count]) => `${headingOf(kind).toLowerCase()} (${count})`);
  return `${counted(sizeOf(batch), "notice")}: ${kinds.join(", ")}`;
}

/** Plain text alone, with each piece of a sender's text on one labelled line. */
export function noticeLetter(batch: Batch, consoleUrl: string): Letter {
  const unlisted = sizeOf(batch) - batch.listed.length;
  const paragraphs = batch.listed.map((notice) => paragraphOf(notice, consoleUrl));
  if (unlisted > 0) paragraphs.push(`And ${unlisted} more, in the console: ${consoleUrl}/`);
  return { subject: `${SUBJECT_TAG} ${headline(batch)}`, text: `${paragraphs.join("\n\n")}\n` };
}

function paragraphOf(notice: StoredNotice, consoleUrl: string): string {
  const { kind, text, messageId, sender, proven, subject, opening, score } = notice;
  const fields = {
    From: sender && `${inline(sender)}${proven ? "" : " (not proven)"}`,
    Subject: subject && inline(subject),
    Begins: opening && inline(opening, OPENING_CHARACTERS),
    Score: score?.toFixed(2),
    Time: readableTime(formatTime(notice.at)),
    Open: messageId && pageOf(consoleUrl, messageId),
  };
  const lines = Object.entries(fields).flatMap(([label, value]) => (value ? `  ${`${label}:`.padEnd(9)}${value}` : []));
  return [`${headingOf(kind)}. ${inline(text, 2000)}`, ...lines].join("\n");
}

/** In the shape that Standard Webhooks suggests, and with the `text` that chat services show. It has no message's body. */
export function noticePost(batch: Batch, consoleUrl: string): object {
  const notices = batch.listed.map(({ kind, text, at, messageId, sender, proven, subject }) => ({
    kind,
    text,
    at: formatTime(at),
    ...(messageId && {
      message_id: messageId,
      sender: inline(sender ?? ""),
      proven: proven === 1,
      subject: inline(subject ?? ""),
      url: pageOf(consoleUrl, messageId),
    }),
  }));
  return {
    type: "postroom.notices",
    timestamp: formatTime(batch.since),
    text: `${SUBJECT_TAG} ${headline(batch)}`,
    data: { count: sizeOf(batch), counts: batch.counts, notices },
  };
}
