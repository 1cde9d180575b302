import { setMaxListeners } from "node:events";
import { join } from "node:path";
import { loopbackUrl } from "@postroom/console/loopback";
import { messageOf } from "@postroom/core/errors";
import { policyFile } from "@postroom/ledger/folder";
import { Ledger } from "@postroom/ledger/ledger";
import { MailError } from "@postroom/mail/mail-error";
import { Hono } from "hono";
import { backoffMs, settlesWithin } from "./backoff.ts";
import type { Harness } from "./harness.ts";
import { Health } from "./health.ts";
import { housekeeping, traceMending } from "./housekeeping.ts";
import { listen, statusRoutes } from "./http.ts";
import { LivePolicy } from "./live-policy.ts";
import type { Log } from "./log.ts";
import { Conversations } from "./loop/conversations.ts";
import { tuneEngine } from "./loop/engine.ts";
import { Loop } from "./loop/loop.ts";
import { Mailbox } from "./mail/mailbox.ts";
import { MailSource, placesIn } from "./mail/source.ts";
import { createMetrics, type Metrics } from "./metrics.ts";
import { Model } from "./model.ts";
import { behindStart, metricsToken } from "./owner/door.ts";
import { Office } from "./owner/office.ts";
import { PolicyInForce } from "./owner/policy-in-force.ts";
import { Owner } from "./owner.ts";
import type { ServeOptions } from "./serve.ts";
import { Supervisor } from "./supervisor.ts";

/** With Pi's own few seconds to exit, this fits the 30 that Kubernetes allows. */
const STOP_GRACE_MS = 20_000;
const LONGEST_SURVEY_WAIT_MS = 30_000;
/** One dropped request is not an outage. */
const SURVEY_FAILURES_TO_REPORT = 3;

/** The ledger's default suits a bulk import. In a process that runs for months, it would be memory never given back. */
const LEDGER_CACHE_KIB = 2048;

/** The parts that every source works with. */
export interface Resident {
  options: ServeOptions;
  log: Log;
  owner: Owner;
  health: Health;
  metrics: Metrics;
  policy: PolicyInForce;
  ledger: Ledger;
  conversations: Conversations;
  mailbox: Mailbox;
  model: Model;
  loop: Loop;
  /** The routes that are served, beside health, once the start has finished. */
  app: Hono;
  /** Where the owner's browser finds the console. */
  consoleUrl: string;
}

export interface ResidentStart {
  options: ServeOptions;
  log: Log;
  /** The Pi that is already starting. */
  first: Promise<Harness>;
  relaunch(signal: AbortSignal): Promise<Harness>;
  signal: AbortSignal;
}

export async function runResident({ options, log, first, relaunch, signal }: ResidentStart): Promise<void> {
  tuneEngine();
  const owner = new Owner(log);
  const health = new Health(owner);
  const metrics = createMetrics(health);
  const policyPath = options.policy ?? policyFile(options.folder);
  const livePolicy = new LivePolicy({ path: policyPath, required: Boolean(options.policy) }, health, log);
  const conversations = new Conversations(join(options.folder, "conversations"));
  const loop = createLoop(livePolicy, health, log);

  await using cleanup = new AsyncDisposableStack();
  const ledger = Ledger.open(options.folder, { onWarning: (text) => log.warn({ event: "ledger-warning", text }) });
  cleanup.defer(() => ledger.close());
  ledger.store.database.exec(`PRAGMA cache_size = -${LEDGER_CACHE_KIB}`);
  const policy = new PolicyInForce(policyPath, livePolicy, ledger.store);
  const app = new Hono();
  const routes = new Hono()
    .use("/metrics", metricsToken(options.folder))
    .route("/", statusRoutes(health, metrics))
    .all("*", behindStart(app, health));
  const { url } = cleanup.use(await listen(routes, options.host, options.port));
  const mailbox = cleanup.use(await Mailbox.open(policy.current, signal));
  const supervisor = cleanup.use(new Supervisor(await first, { launch: relaunch, health, metrics, log }));
  // Not before Pi is up: a large mailbox makes these writes slow, and a server on this machine would hold Pi back.
  mailbox.prepareToSend();
  const model = new Model(supervisor, health, metrics, loop.signal);
  const parts = { options, log, owner, health, metrics, policy, ledger, conversations, mailbox, model, loop, app };
  const resident = { ...parts, consoleUrl: loopbackUrl(url) };
  const office = cleanup.use(new Office(resident));
  // Running turns may finish. One that takes too long is cut short, and runs again at the next start.
  cleanup.defer(async () => void (await settlesWithin(loop.stop(), STOP_GRACE_MS)));
  await model.start();

  const mail = new MailSource(resident);
  office.open((request) => mail.takeUp(request));
  loop.add(mail);
  loop.add(housekeeping(resident));
  loop.add(traceMending(resident));

  health.ready = true;
  const { address } = mailbox.account;
  log.info({ event: "ready", url, address, model: model.name, pid: process.pid, piPid: supervisor.harness.pid });
  if (!signal.aborted) await new Promise((resolve) => signal.addEventListener("abort", resolve));
  health.ready = false;
}

function createLoop(policy: LivePolicy, health: Health, log: Log): Loop {
  const failuresBySource = new Map<string, number>();
  const loop = new Loop({
    places: (lane) => placesIn(lane) ?? policy.current.limits.concurrent_turns,
    onSurvey({ name }) {
      failuresBySource.delete(name);
      health.recover(name);
    },
    onSurveyError({ name }, error) {
      const failures = (failuresBySource.get(name) ?? 0) + 1;
      failuresBySource.set(name, failures);
      const text = `The ${name} failed, and will be tried again. ${messageOf(error)}`;
      log.warn({ event: "survey-failed", source: name, text });
      if (failures >= SURVEY_FAILURES_TO_REPORT) health.fail(name, text);
      return backoffMs(failures, LONGEST_SURVEY_WAIT_MS, error instanceof MailError ? error.retryAfterMs : undefined);
    },
    onWakeError: ({ lane }, error) => log.error({ event: "wake-failed", lane, text: messageOf(error) }),
  });
  setMaxListeners(0, loop.signal);
  return loop;
}
