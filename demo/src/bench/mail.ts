import type { MailServerKind } from "@postroom/testkit/mail-server";
import { startMailServer } from "@postroom/testkit/mail-servers";
import { type Command, Option } from "commander";
import { builtCommand } from "../built-command.ts";
import { interruptibly } from "../interrupt.ts";
import { mailOption, provideMailServers } from "../sandbox/mail-server.ts";
import { wholeNumber } from "../whole-number.ts";
import { postroom, providePeer } from "./mail/contenders.ts";
import type { Results, Scenario } from "./mail/figures.ts";
import { idleTraffic, startAndMemory } from "./mail/footprint.ts";
import { endurance, flood, largeMailbox } from "./mail/scale.ts";
import { backlog, latency } from "./mail/speed.ts";

const SCENARIOS = {
  latency,
  backlog,
  start: startAndMemory,
  idle: idleTraffic,
  endurance,
  flood,
  "large-mailbox": largeMailbox,
} satisfies Record<string, Scenario>;

/** Each ratio is Postroom's figure over the floor's. */
const RATIOS = {
  latency_ratio: "latency_ms",
  back_to_back_ratio: "back_to_back_ms",
  throughput_ratio: "replies_per_second",
  memory_ratio: "idle_mib",
  start_ratio: "start_ms",
};

interface Options {
  mail?: MailServerKind;
  scenario: (keyof typeof SCENARIOS)[];
  peer?: boolean;
  messageCache?: number;
  json?: boolean;
}

export function define(command: Command): void {
  const scenarios = Object.keys(SCENARIOS);
  command
    .addOption(mailOption())
    .addOption(new Option("--scenario <names...>", "what to measure").choices(scenarios).default(scenarios.slice(0, 3)))
    .addOption(new Option("--all", "every scenario, which takes long").implies({ scenario: scenarios }))
    .option("--peer", "also run @ai-outfitter/channels from npm; it needs push, and so Stalwart")
    .option("--message-cache <MiB>", "the size of Stalwart's message cache (default: its own, 50)", wholeNumber)
    .option("--json", "end with the ratios and figures as one line of JSON")
    .action((options: Options) => interruptibly(() => benchmark(options)));
}

async function benchmark(options: Options): Promise<void> {
  const [kind] = await provideMailServers(options.mail);
  if (options.peer && kind === "cyrus") {
    throw new Error("the peer wakes only on push, which Cyrus lacks. Put `stalwart` on PATH, or leave out --peer");
  }
  if (options.messageCache && kind === "cyrus")
    throw new Error("--message-cache is a setting of Stalwart. Put `stalwart` on PATH, or leave it out");
  const contenders = { postroom: postroom(await builtCommand()), peers: options.peer ? [await providePeer()] : [] };

  const results: Results = {};
  for (const name of options.scenario) {
    console.error(`Measuring ${name} on ${kind}`);
    await using server = await startMailServer(kind, { messageCacheMib: options.messageCache });
    const found = await SCENARIOS[name]({ server, ...contenders });
    console.table(byFigure(found));
    for (const contender of Object.keys(found) as (keyof Results)[]) {
      results[contender] = { ...results[contender], ...found[contender] };
    }
  }

  if (options.json) {
    const ratios = Object.entries(RATIOS).map(([name, figure]) => [name, ratio(results, figure)]);
    const calls_per_mail = results.postroom?.calls_per_mail;
    console.log(JSON.stringify({ server: kind, ...Object.fromEntries(ratios), calls_per_mail, ...results }));
  }
}

function ratio({ postroom, floor }: Results, figure: string): number | undefined {
  const [ours, least] = [postroom?.[figure], floor?.[figure]];
  return ours && least ? rounded(ours / least) : undefined;
}

function byFigure(results: Results): object {
  const rows = Object.keys(results.postroom ?? {}).map((figure) => {
    const cells = Object.entries(results).map(([contender, figures]) => [contender, rounded(figures[figure])]);
    const row = [...cells, ["over the floor", ratio(results, figure)]].filter(([, value]) => value !== undefined);
    return [figure, Object.fromEntries(row)];
  });
  return Object.fromEntries(rows);
}

function rounded(value: number | undefined): number | undefined {
  return value && Number(value.toPrecision(3));
}
