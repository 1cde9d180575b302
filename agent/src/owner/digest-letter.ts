import { type FilteredDigest, type FilteredDigestItem, TRIGGERS } from "@postroom/core/schemas";
import { html } from "hono/html";
import type { Letter } from "./letters.ts";
import { counted, inline, pageOf, readableTime, SIGNS, SUBJECT_TAG } from "./wording.ts";

/** Gmail clips a mail at about 100 kB, and nobody reads further. */
const MOST_LISTED = 150;

interface Line {
  sender: string;
  subject: string;
  note: string;
  url: string;
}

interface Section {
  title: string;
  lines: Line[];
}

const isSuspect = ({ flags }: FilteredDigestItem): boolean => flags.includes("false_negative_suspect");

const TITLES = ["Possibly missed", "Filtered", "Blocked"] as const;

function titleOf(item: FilteredDigestItem): (typeof TITLES)[number] {
  if (isSuspect(item)) return "Possibly missed";
  return item.tier_assigned === "blocked" ? "Blocked" : "Filtered";
}

/** The digest as text and HTML, suspects first. */
export function digestLetter(digest: FilteredDigest, consoleUrl: string): Letter {
  const { stats, items } = digest;
  const sections = sectionsOf(items, consoleUrl);
  const suspects = stats.false_negative_suspects;
  const period = `${readableTime(digest.period_start)} to ${readableTime(digest.period_end)}`;
  const summary =
    `${stats.total_filtered} filtered, ${stats.total_passed} passed, ${suspects} possibly missed, ` +
    `${stats.uncertainty_escalations} raised for uncertainty.`;
  const unlisted = items.length - MOST_LISTED;
  const closing = `${unlisted > 0 ? `${unlisted} more are not listed. ` : ""}Judge these decisions in the console:`;

  const lineAsText = ({ sender, subject, note, url }: Line) =>
    [`- ${sender}: ${subject}`, note && `  ${note}`, `  ${url}`].filter(Boolean).join("\n");
  const text = [
    `${period}\n${summary}`,
    ...sections.map(({ title, lines }) => `${title}\n\n${lines.map(lineAsText).join("\n")}`),
    `${closing} ${consoleUrl}/\n`,
  ];

  const lineAsHtml = ({ sender, subject, note, url }: Line) =>
    html`<li style="margin:0 0 10px"><a href="${url}">${subject}</a><br>${sender}${note && html`<br><i>${note}</i>`}</li>\n`;
  const sectionAsHtml = ({ title, lines }: Section) =>
    html`<h2 style="font-size:17px;margin:24px 0 10px">${title}</h2>\n<ul style="padding-left:20px">${lines.map(lineAsHtml)}</ul>\n`;
  const page = html`<!doctype html>
<html lang="en"><body style="font:15px/1.4 system-ui,sans-serif;max-width:640px;overflow-wrap:anywhere">
<h1 style="font-size:20px">Filtered mail</h1>
<p>${period}<br>${summary}</p>
${sections.map(sectionAsHtml)}
<p>${closing} <a href="${consoleUrl}/">${consoleUrl}/</a></p>
</body></html>`;

  const headline = `${counted(stats.total_filtered, "message")} filtered${suspects > 0 ? `, ${suspects} possibly missed` : ""}`;
  return { subject: `${SUBJECT_TAG} Digest: ${headline}`, text: text.join("\n\n"), html: String(page) };
}

function sectionsOf(items: FilteredDigestItem[], consoleUrl: string): Section[] {
  const byTitle = Object.groupBy(items, titleOf);
  let room = MOST_LISTED;
  return TITLES.flatMap((title) => {
    const all = byTitle[title] ?? [];
    const lines = all.slice(0, room).map((item) => lineOf(item, consoleUrl));
    room -= lines.length;
    return lines.length > 0 ? { title: `${title} (${all.length})`, lines } : [];
  });
}

function lineOf(item: FilteredDigestItem, consoleUrl: string): Line {
  const trigger = TRIGGERS.find((each) => item.flags.includes(each));
  const notes = [trigger && SIGNS[trigger], typeof item.ai_score === "number" && `score ${item.ai_score.toFixed(2)}`];
  return {
    sender: inline(item.sender) || "(no sender)",
    subject: inline(item.subject ?? "") || "(no subject)",
    note: notes.filter(Boolean).join("; "),
    url: pageOf(consoleUrl, item.message_id),
  };
}
