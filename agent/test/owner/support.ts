import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { moveCursor } from "@postroom/ledger/cursors";
import { Ledger } from "@postroom/ledger/ledger";
import { answerMail } from "@postroom/testkit/scripts";
import { until } from "@postroom/testkit/until";
import { jobId } from "../../src/owner/timetable.ts";

/** Gathers for under a second. */
export const BRISK = { gather_minutes: 0.01 };

export const isScoring = ({ system }) => system.startsWith("You score email");

/** A script that gives `answer` to the classifier, and answers mail as usual. */
export const scoring = (answer) => (request) =>
  isScoring(request) ? { text: typeof answer === "string" ? answer : JSON.stringify(answer) } : answerMail(request);

/** Uses the agent's ledger from this process, as the CLI does. */
export function inLedger(rig, work) {
  using ledger = Ledger.open(rig.folder);
  return work(ledger);
}

export const traceOf = (rig, subject) =>
  until(`the trace of "${subject}"`, () =>
    inLedger(rig, (ledger) => [...ledger.traces()].find((trace) => trace.subject === subject)),
  );

export const statesOf = (rig, { message_id }) =>
  inLedger(rig, (ledger) => ledger.message(message_id).receipts.map(({ state }) => state));

/** Cyrus adds a space where it folds a subject. */
export const inboxOf = async (user) =>
  (await user.emails()).map((mail) => ({ ...mail, subject: mail.subject.replace(/ +/g, " ") }));

export const mailWith = (user, words) =>
  until(`a mail with "${words}"`, async () =>
    (await inboxOf(user)).find(({ subject, text }) => `${subject}\n${text}`.includes(words)),
  );

/** What the server really queued for a user, repeats included. */
export const queuedFor = async (rig, { address }) => (await rig.sent()).filter(({ to }) => to.includes(address));

/** Waits until the agent has nothing more to tell the owner. */
export const allTold = (rig) =>
  until("all notices to have gone", () =>
    inLedger(rig, ({ store }) => {
      const waiting =
        "SELECT 1 FROM notices WHERE sealed_at IS NULL UNION SELECT 1 FROM dispatches WHERE content NOT NULL";
      return !store.get(waiting);
    }),
  );

/** The owner's end of the notice webhook. */
export async function startReceiver() {
  const receiver = { status: 200, posts: [], url: "", [Symbol.dispose]: () => server.close().closeAllConnections() };
  const server = createServer(async (request, response) => {
    const body = await text(request);
    receiver.posts.push({ headers: request.headers, body, json: JSON.parse(body), status: receiver.status });
    response.writeHead(receiver.status).end();
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  receiver.url = `http://127.0.0.1:${server.address().port}/secret-path`;
  return receiver;
}

/** A monthly job whose time, by a clock in its zone, has just passed, and which the agent has known for an hour. */
export function dueJob(rig, job) {
  const time_zone = "Asia/Kathmandu";
  const local = new Date(`${new Date().toLocaleString("sv-SE", { timeZone: time_zone }).replace(" ", "T")}Z`);
  const schedule = {
    ...job,
    cron: `${local.getUTCMinutes()} ${local.getUTCHours()} ${local.getUTCDate()} * *`,
    time_zone,
  };
  inLedger(rig, ({ store }) => moveCursor(store, jobId(schedule), Date.now() - 3_600_000));
  return schedule;
}
