import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { Ledger } from "@postroom/ledger/ledger";
import { answerMail } from "@postroom/testkit/scripts";
import { until } from "@postroom/testkit/until";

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

export const mailWith = (user, words) =>
  until(`a mail with "${words}"`, async () =>
    (await user.emails()).find(({ subject, text }) => `${subject}\n${text}`.includes(words)),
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

/** A pattern that names one second of the year, a little ahead, as a clock in that zone shows it. */
export function soon(time_zone = "Asia/Kathmandu") {
  const at = new Date(Date.now() + 4000);
  const local = new Date(`${at.toLocaleString("sv-SE", { timeZone: time_zone }).replace(" ", "T")}Z`);
  const fields = [local.getUTCSeconds(), local.getUTCMinutes(), local.getUTCHours(), local.getUTCDate()];
  return { cron: `${fields.join(" ")} ${local.getUTCMonth() + 1} *`, time_zone };
}
