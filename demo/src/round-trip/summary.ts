import type { Email } from "@postroom/testkit/email";
import type { MailServerKind } from "@postroom/testkit/mail-server";
import { type Cell, table } from "../markdown.ts";
import type { Observation } from "./checks.ts";
import type { Finding } from "./key-search.ts";
import type { StepResult } from "./progress.ts";

/** How a run went. It is filled in as the run goes on, and saved as `result.json` however far that was. */
export interface Result {
  passed: boolean;
  failure?: string;
  cluster: string;
  mail: MailServerKind;
  model: "scripted" | "pi";
  /** The commit, with `-dirty` if the checkout had changes. */
  commit?: string;
  steps: StepResult[];
  images?: Record<string, { reference: string; digest: string; built: boolean }>;
  piFiles?: number;
  probe?: Email;
  before?: Moment;
  after?: Moment;
  keySearch?: Finding[];
}

export interface Moment extends Observation {
  pod: { name: string; uid: string };
}

const MAIL_SERVERS = { stalwart: "Stalwart", cyrus: "Cyrus" };
const MODELS = { scripted: "scripted", pi: "the one that `.pi` names" };

export function summaryOf(result: Result): string {
  const { passed, failure, steps, images = {}, keySearch = [] } = result;
  const seconds = steps.reduce((sum, step) => sum + step.seconds, 0);
  const sections = [
    `# Email round trip: ${passed ? "passed" : "failed"}`,
    failure?.replace(/^/gm, "    "),
    table(
      ["Cluster", "Mail server", "Model", "Commit", "Time"],
      [[result.cluster, MAIL_SERVERS[result.mail], MODELS[result.model], result.commit, `${seconds.toFixed(1)} s`]],
    ),
    ...section("Steps", ["Step", "Result", "Seconds"], steps, (step) => [
      step.name,
      step.failure ? "failed" : "passed",
      step.seconds.toFixed(1),
    ]),
    ...mailSection(result),
    ...section("Credentials from `.pi`", ["Place", "Result", "Bytes read"], keySearch, (finding) => [
      finding.place,
      finding.result,
      finding.bytes.toLocaleString("en"),
    ]),
    ...section("Images", ["Image", "Digest", "From"], Object.values(images), (image) => [
      image.reference,
      image.digest,
      image.built ? "this run" : "the cache",
    ]),
  ];
  return `${sections.filter(Boolean).join("\n\n")}\n`;
}

function mailSection({ probe, before, after }: Result): string[] {
  if (!probe || !before) {
    return [];
  }
  const row = (name: string, read: (moment: Moment) => string) => [name, read(before), after && read(after)];
  const ids = (list: string[]) => list.map((id) => `\`${id}\``).join(", ") || "none";
  const mailboxes = Object.keys({ ...before.mailboxes, ...after?.mailboxes }).filter(
    (name) => name === "INBOX" || before.mailboxes[name]?.length || after?.mailboxes[name]?.length,
  );
  const rows = [
    row("Agent's pod", ({ pod }) => `${pod.name} (${pod.uid})`),
    row("Replies in the sender's Inbox", ({ replies }) => ids(replies.flatMap(({ messageId }) => messageId ?? []))),
    row("Sends queued by the server", ({ queued }) => queued.map(({ from }) => from).join(", ")),
    ...mailboxes.map((name) => row(`Agent's ${name}`, (moment) => ids(moment.mailboxes[name] ?? []))),
  ];
  return [
    "## Mail",
    `The probe's Message-ID is ${ids(probe.messageId ?? [])}.`,
    table(["", "Before the restart", "After the restart"], rows),
  ];
}

function section<T>(title: string, header: string[], items: T[], row: (item: T) => Cell[]): string[] {
  return items.length > 0 ? [`## ${title}`, table(header, items.map(row))] : [];
}
