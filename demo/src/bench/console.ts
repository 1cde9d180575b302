import { existsSync } from "node:fs";
import { mkdtempDisposable, readFile } from "node:fs/promises";
import { cpus, loadavg, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout } from "node:timers/promises";
import { HOUR } from "@postroom/core/time";
import { moveCursor, openCursor, PERIOD_CURSOR } from "@postroom/ledger/cursors";
import { Ledger } from "@postroom/ledger/ledger";
import { startMailServer } from "@postroom/testkit/mail-servers";
import { startScriptedModel } from "@postroom/testkit/scripted-model";
import type { Command } from "commander";
import { $ } from "zx";
import { builtCommand } from "../built-command.ts";
import { table } from "../markdown.ts";
import { startAgent, whileRunning, writeAgentHome } from "../sandbox/agent.ts";
import { provideMailServers } from "../sandbox/mail-server.ts";
import { wholeNumber } from "../whole-number.ts";
import { fillLedger } from "./console/ledger.ts";
import { sweepFilters } from "./console/queries.ts";
import { type Call, callerOf, pageWorkload, samplesOf, type Workload } from "./console/requests.ts";
import { timeRetention } from "./console/retention.ts";
import { startTools } from "./console/tools.ts";
import { POLICY } from "./protocol/traffic.ts";
import { median, percentile } from "./statistics.ts";

const TARGET_MS = 100;
const PROBE_PAUSE_MS = 10;
/** The default period, and ten times that. */
const DIGEST_HOURS = [12, 120];

interface Options {
  messages: number;
  rounds: number;
  ledger?: string;
}

export function define(command: Command): void {
  command
    .option("--messages <count>", "the size of the ledger", wholeNumber, 1_000_000)
    .option("--rounds <count>", "how often each page is asked for", wholeNumber, 30)
    .option("--ledger <dir>", "keep the ledger here, and use it again if it exists")
    .action(bench);
}

async function bench({ messages, rounds, ledger }: Options): Promise<void> {
  if (messages < 1000) throw new Error("--messages must be 1000 or more");
  const command = [await builtCommand()];
  const [kind] = await provideMailServers();
  await using folder = await mkdtempDisposable(join(tmpdir(), "postroom-bench-"));
  const state = resolve(ledger ?? join(folder.path, "ledger"));
  if (!existsSync(state)) {
    console.error(`Writing ${messages} messages…`);
    fillLedger(state, messages);
  }

  await using server = await startMailServer(kind);
  await using model = await startScriptedModel();
  const home = { ...(await writeAgentHome(folder.path, model, POLICY)), state };
  await using agent = startAgent({ command, home, sessionUrl: server.sessionUrl, account: server.researcher });
  const url = String((await whileRunning(agent, agent.ready)).url);
  // The first request loads the console, which makes its token.
  await (await fetch(url)).text();
  const call = callerOf(url, (await readFile(join(state, "console.token"), "utf8")).trim());
  console.error(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}, load ${loadavg()[0]?.toFixed(1)}`);

  const times = new Map<string, number[]>();
  const health = async () => (await fetch(`${url}/healthz`)).text();
  const start = performance.now();
  times.set("The agent's /healthz, during indexing", await probeDuring(health, untilIndexed(call)));
  console.log(`Indexing took ${((performance.now() - start) / 1000).toFixed(0)} s.\n`);

  const middle = Math.floor(messages / 2);
  const sample = await samplesOf(call, middle);
  const pages = timeRounds(pageWorkload(call, middle, sample), rounds, times);
  times.set("The agent's /healthz, during the pages", await probeDuring(health, pages));

  await using tools = await startTools(command, state, sample(0));
  await timeRounds(tools.workload, rounds, times);

  using opened = Ledger.open(state);
  const verdict = () => call("verdict", {}, { message_id: sample(0).message_id, verdict: "correct" });
  for (const hours of DIGEST_HOURS) {
    const own = await probeDuring(health, digest(opened, hours));
    times.set(`The agent's /healthz, during its digest of ${hours} hours`, own);
    const made = $`${process.execPath} ${command} digest --out ${state} --period-start ${hours}h > /dev/null`;
    times.set(`Action: verdict, during \`postroom digest\` of ${hours} hours`, await probeDuring(verdict, made));
  }

  for (const { command, timings } of sweepFilters(state, sample(0))) {
    const name = `Query: \`${command}\`, ${timings.length} mixtures, ${timings.filter(({ found }) => found === 0).length} empty`;
    times.set(
      name,
      timings.map(({ ms }) => ms),
    );
    const slowest = timings.reduce((a, b) => (b.ms > a.ms ? b : a));
    console.log(`The slowest of \`${command}\`: ${JSON.stringify(slowest.filter)}\n`);
  }

  times.set("A timer, during a day's retention", await timeRetention(state));

  const rows = Array.from(times, ([name, samples]) => {
    const figures = [median(samples), percentile(samples, 0.95), percentile(samples, 1)];
    return [name, ...figures.map((ms) => ms.toFixed(1)), samples.every((ms) => ms < TARGET_MS) ? "yes" : "no"];
  });
  console.log(table(["Request", "Median (ms)", "95th percentile", "Slowest", `All under ${TARGET_MS} ms`], rows));
}

async function untilIndexed(call: Call): Promise<void> {
  while (((await call("status")).body as { indexed: number }).indexed < 1) await setTimeout(1000);
}

/** Has the agent find that its last digest was that long ago, and waits until it has made the next. */
async function digest({ store }: Ledger, hours: number): Promise<void> {
  const position = () => openCursor(store, PERIOD_CURSOR, 0);
  const end = position();
  moveCursor(store, PERIOD_CURSOR, end - hours * HOUR);
  while (position() < end) await setTimeout(100);
}

async function timeRounds(workload: Workload, rounds: number, times: Map<string, number[]>): Promise<void> {
  const requests = Object.entries(workload);
  for (let round = 0; round < rounds; round++) {
    for (const [name, request] of requests) {
      const start = performance.now();
      await request(round);
      times.set(name, [...(times.get(name) ?? []), performance.now() - start]);
    }
  }
}

/** The agent has one thread, so the wait for a request is the wait that a message would have. */
async function probeDuring(request: () => Promise<unknown>, work: Promise<unknown>): Promise<number[]> {
  const done = work.then(() => true);
  const samples: number[] = [];
  const probe = async () => {
    const start = performance.now();
    await request();
    samples.push(performance.now() - start);
    return setTimeout(PROBE_PAUSE_MS, false);
  };
  for (let finished = false; !finished; ) {
    const probing = probe();
    finished = await Promise.race([done, probing]);
    await probing;
  }
  return samples;
}
