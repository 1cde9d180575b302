import { setTimeout as sleep } from "node:timers/promises";
import { parseEnvelope } from "@postroom/core/envelope";
import { policyFrom } from "@postroom/core/policy";
import type { Verdict } from "@postroom/core/schemas";
import { DAY, formatTime, SECOND } from "@postroom/core/time";
import { Ledger } from "@postroom/ledger/ledger";
import { heldReplies } from "@postroom/ledger/owner/approvals";
import { markMessage } from "@postroom/ledger/owner/marks";
import { recordUsage } from "@postroom/ledger/owner/usage";
import type { MailServer } from "@postroom/testkit/mail-server";
import { answerMail, mailShown, replyWith, type Script } from "@postroom/testkit/scripts";
import { until } from "@postroom/testkit/until";
import seedrandom from "seedrandom";
import { SAMPLE_CONTACTS, SAMPLES, type Sample, SECOND_TRY } from "./sample-mail.ts";

const HISTORY_DAYS = 30;
/** For mail that is no sample: it goes to the digest. */
const USUAL_SCORE = [0.3, 0.9];

/** Scores and answers the samples as they say, and any other mail as the scripted model always does. */
export const sandboxScript: Script = (request) => {
  const sampleWith = (subject: string) => SAMPLES.find((sample) => subject.endsWith(sample.subject));
  if (request.system.startsWith("You score email")) {
    const [importance, confidence] = sampleWith(JSON.parse(request.prompt).subject)?.score ?? USUAL_SCORE;
    return { text: JSON.stringify({ importance, confidence }) };
  }
  const reply = sampleWith(mailShown(request).subject)?.reply;
  return reply ? replyWith(request, reply) : answerMail(request);
};

/** Routes the samples again and again on an earlier clock, so that the charts have a past. Some are judged. */
export function writeHistory(state: string, to: string): void {
  const random = seedrandom("sandbox");
  const policy = policyFrom({ known_contacts: SAMPLE_CONTACTS, monitoring: { shadow_mode: true } });
  const samples = SAMPLES.filter(({ forged }) => !forged);
  const end = Date.now();
  let now = end - HISTORY_DAYS * DAY;
  using ledger = Ledger.open(state, { now: () => new Date(now) });

  function add(count: number, { from, name, subject, text, score }: Sample): void {
    const id = `sample_${count}`;
    // Each stranger writes once, or today's samples would count as their second tries.
    const address = from in SAMPLE_CONTACTS ? from : from.replace("@", `${count}@`);
    const envelope = parseEnvelope({
      message_id: id,
      created_at: formatTime(now),
      from: { scheme: "email", address },
      to: { scheme: "email", address: to },
      channel: "email",
      subject,
      body: text,
    });
    const scored = score && { ai_score: Math.round(score[0] * (60 + 40 * random())) / 100, ai_confidence: score[1] };
    const facts = { from_name: name, reason: "It is part of the sandbox's made-up history." };
    const { receipt } = ledger.route({ envelope, score: scored, facts }, policy);
    if (receipt.state === "surfaced") markMessage(ledger.store, id, "handled");
    if (score) recordUsage(ledger.store, { purpose: "classifier", calls: 1, tokens: 200 + text.length });
    if (!score || random() < 0.5) return;
    const mistake: Verdict = receipt.state === "surfaced" ? "should_have_blocked" : "should_have_surfaced";
    ledger.judge(id, random() < 0.85 ? "correct" : mistake);
  }

  ledger.transaction(() => {
    for (let count = 0; now < end; count++, now += Math.floor((random() * DAY) / 6)) {
      add(count, samples[Math.floor(random() * samples.length)] as Sample);
    }
  });
}

/** Delivers the samples to the running agent, and resolves when it has dealt with them. */
export async function deliverSamples(server: MailServer, state: string, filed: () => number): Promise<void> {
  const to = server.researcher.address;
  const deliver = ({ from, name, subject, text, header, forged }: Sample) => {
    const head = [`From: "${name}" <${from}>`, `To: ${to}`, `Subject: ${subject}`, `Date: ${new Date().toUTCString()}`];
    const lines = [
      ...head,
      `Message-ID: <${crypto.randomUUID()}@sandbox.test>`,
      ...(header ? [header] : []),
      "",
      text,
      "",
    ];
    return server.deliver(lines.join("\n").replaceAll("\n", "\r\n"), { to, proof: forged ? "fail" : "pass" });
  };
  // A reply needs a mailbox to go to.
  for (const { from, reply } of SAMPLES) if (reply) await server.createAccount(from);
  for (const sample of SAMPLES) await deliver(sample);
  // Mail is dated to the second, and only a later mail counts as a second try.
  await sleep(SECOND);
  await deliver(SECOND_TRY);

  using ledger = Ledger.open(state);
  await until(
    "the agent to deal with the sample mail",
    () => filed() + heldReplies(ledger.store).length > SAMPLES.length,
  );
}
