import { randomInt } from "node:crypto";
import { join } from "node:path";
import type { MailServerKind } from "@postroom/testkit/mail-server";
import { type Command, Option } from "commander";
import { builtCommand } from "../built-command.ts";
import { complaints, type Outcome, printOutcome } from "../chaos/outcome.ts";
import { runChaos } from "../chaos/run.ts";
import { checkout } from "../checkout.ts";
import { interruptibly } from "../interrupt.ts";
import { mailOption, provideMailServers } from "../sandbox/mail-server.ts";
import { wholeNumber } from "../whole-number.ts";

/** The agent run from its source, where a module can be swapped as it loads. */
const WITH_NAIVE_SENDER = [
  `--import=${import.meta.resolve("../chaos/swap-sender.ts")}`,
  join(checkout, "packages/cli/src/main.ts"),
];

interface Options {
  mail?: MailServerKind;
  mails: number;
  kills: number;
  seed: number;
  naive?: boolean;
  control?: boolean;
  json?: boolean;
}

export function define(command: Command): void {
  command
    .addOption(mailOption("each one that is present"))
    .option("--mails <count>", "how many mails to send", wholeNumber, 500)
    .option("--kills <count>", "how often to kill the agent", wholeNumber, 100)
    .addOption(
      new Option("--seed <number>", "repeats a plan").argParser(wholeNumber).default(randomInt(1, 1e6), "random"),
    )
    .addOption(new Option("--quick", "40 mails, 8 kills, seed 1").implies({ mails: 40, kills: 8, seed: 1 }))
    .option("--naive", "swap in a sender that just sends, which should fail")
    .addOption(new Option("--control", "also run the naive sender, and fail unless it is caught").conflicts("naive"))
    .option("--json", "end with the totals as one line of JSON")
    .action((options: Options) => interruptibly(() => chaos(options)));
}

async function chaos(options: Options): Promise<void> {
  const servers = await provideMailServers(options.mail);
  const shipped = [await builtCommand()];

  async function run(server: MailServerKind, naive?: boolean): Promise<Outcome> {
    const title = naive ? "The naive sender" : "Postroom";
    const journal = join(checkout, "evidence/chaos", `${server}${naive ? "-naive" : ""}.jsonl`);
    const outcome = await runChaos({
      ...options,
      server,
      journal,
      command: naive ? WITH_NAIVE_SENDER : shipped,
      onProgress(kills, mails) {
        if (kills % 10 === 1) {
          console.error(`${title}, on ${server}: kill ${kills} of ${options.kills}, ${mails} mails sent`);
        }
      },
    });
    printOutcome(title, outcome);
    return outcome;
  }

  const runs: Outcome[] = [];
  const failures: string[] = [];
  for (const server of servers) {
    const outcome = await run(server, options.naive);
    runs.push(outcome);
    failures.push(...complaints(outcome).map((complaint) => `on ${server}, ${complaint}`));
    if (options.control && (await run(server, true)).duplicated === 0) {
      failures.push(`on ${server}, the naive sender was not caught, so this run proves nothing`);
    }
  }

  if (options.json) {
    const counts = ["mails", "kills", "lost", "duplicated"] as const;
    const totals = counts.map((count) => [count, runs.reduce((sum, outcome) => sum + outcome[count], 0)]);
    console.log(JSON.stringify({ ...Object.fromEntries(totals), runs }));
  }
  if (failures.length > 0) {
    throw new Error(`${failures.join("; ")} (seed ${options.seed}; what happened is in evidence/chaos/)`);
  }
}
