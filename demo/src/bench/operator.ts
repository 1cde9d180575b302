import { setTimeout as sleep } from "node:timers/promises";
import type { Daemon } from "@postroom/testkit/daemon";
import type { Command } from "commander";
import { build } from "../build.ts";
import { interrupted, interruptibly } from "../interrupt.ts";
import { provideControlPlane } from "../tools/control-plane.ts";
import { wholeNumber } from "../whole-number.ts";
import { sendBare, type Verb } from "./operator/bare-script.ts";
import { addCredentials, createAgents, memoryOf, startOperator } from "./operator/fleet.ts";
import { countWrites, type Rig, startRig, writesSince } from "./operator/rig.ts";
import { median } from "./statistics.ts";

const TARGETS = { ratio: 1.5, mebibytes: 128 };
/** What only the operator's side writes: the Agents themselves, and what tells of its work. */
const BOOKKEEPING = new Set(["agents", "organizations", "events", "leases"]);

interface Options {
  agents: number;
  rounds: number;
  idle: number;
  json?: boolean;
}

/** The seconds that each side took. */
type Round = Record<Verb | "operator", number>;

export function define(command: Command): void {
  command
    .option("--agents <count>", "how many Agents", wholeNumber, 200)
    .option("--rounds <count>", "how many times to time each side", wholeNumber, 3)
    .option("--idle <seconds>", "how long to watch the idle operator", wholeNumber, 60)
    .option("--json", "end with the figures as one line of JSON")
    .action((options: Options) => interruptibly(() => benchmark(options)));
}

async function benchmark(options: Options): Promise<void> {
  await provideControlPlane();
  await build("@postroom/operator");
  const names = Array.from({ length: options.agents }, (_, index) => `member-${index}`);

  const rounds: Round[] = [];
  for (let round = 1; round <= options.rounds; round++) {
    const apply = await timeBare(names, "apply");
    const create = await timeBare(names, "create");
    await using rig = await startRig();
    await using operator = await startOperator(rig);
    const before = await countWrites(rig);
    const seconds = await createAgents(rig, names);
    const writes = await writesSince(rig, before);
    checkSameObjects(apply.writes, writes);
    checkSameObjects(create.writes, writes);
    const times = { apply: apply.seconds, create: create.seconds, operator: seconds };
    rounds.push(times);
    const sides = Object.entries(times).map(([side, time]) => `${side} ${time.toFixed(2)} s`);
    console.log(`Round ${round}: ${sides.join(", ")}`);
    if (round === options.rounds) {
      await addCredentials(rig, names);
      report(options, rounds, await watchIdle(rig, operator, options.idle));
    }
  }
}

async function timeBare(names: string[], verb: Verb) {
  await using rig = await startRig();
  const before = await countWrites(rig);
  const seconds = await sendBare(rig, names, verb);
  return { seconds, writes: await writesSince(rig, before) };
}

function checkSameObjects(script: Record<string, number>, operator: Record<string, number>): void {
  for (const resource of new Set(Object.keys({ ...script, ...operator })).difference(BOOKKEEPING)) {
    const [byScript = 0, byOperator = 0] = [script[resource], operator[resource]];
    if (byScript !== byOperator) {
      throw new Error(`the script wrote ${resource} ${byScript} times and the operator ${byOperator} times`);
    }
  }
}

async function watchIdle(rig: Rig, operator: Daemon, seconds: number) {
  const before = await countWrites(rig);
  await sleep(seconds * 1000, undefined, { signal: interrupted });
  const { leases = 0, ...writes } = await writesSince(rig, before);
  return { writes, leaseWrites: leases, ...(await memoryOf(operator)) };
}

function report(options: Options, rounds: Round[], idle: Awaited<ReturnType<typeof watchIdle>>): void {
  const ratioTo = (verb: Verb) => median(rounds.map((round) => round.operator / round[verb]));
  const writes = Object.values(idle.writes).reduce((sum, count) => sum + count, 0);
  console.log(
    `${options.agents} Agents: ${ratioTo("apply").toFixed(2)} times the time to apply their objects, as a median (target: ${TARGETS.ratio} at most)`,
  );
  console.log(`Against a script that only creates them: ${ratioTo("create").toFixed(2)} times`);
  console.log(
    `Idle for ${options.idle} s: ${writes} writes, and ${idle.leaseWrites} renewals of leases, the API server's own among them`,
  );
  console.log(
    `Memory: ${idle.nowMiB} MiB when idle (target for 200: under ${TARGETS.mebibytes}), ${idle.peakMiB} MiB at its peak`,
  );
  if (options.json) {
    console.log(
      JSON.stringify({
        agents: options.agents,
        ratio: ratioTo("apply"),
        ratio_to_create: ratioTo("create"),
        idle_writes: writes,
        idle_mib: idle.nowMiB,
        peak_mib: idle.peakMiB,
      }),
    );
  }
  if (writes > 0) {
    throw new Error(`the idle operator wrote: ${JSON.stringify(idle.writes)}`);
  }
}
