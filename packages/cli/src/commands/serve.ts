import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { defaultLedgerFolder } from "@postroom/ledger/folder";
import { type Command, InvalidArgumentError, Option } from "commander";

interface Flags {
  out?: string;
  policy?: string;
  model?: string;
  profile?: string;
  outfitterSettings?: string;
  host: string;
  port: number;
  interval?: number;
}

export function define(command: Command): void {
  const option = (flags: string, description: string, variable: string) => new Option(flags, description).env(variable);
  command
    .addOption(option("--out <folder>", `the state folder (default: ${defaultLedgerFolder()})`, "POSTROOM_OUT"))
    .addOption(option("--policy <file>", "the policy (default: policy.yaml in the state folder)", "POSTROOM_POLICY"))
    .addOption(option("--model <provider/id>", "the model (default: the profile's, or else Pi's)", "POSTROOM_MODEL"))
    .addOption(option("--profile <name>", "the Outfitter profile (default: researcher)", "AGENT_PROFILE"))
    .addOption(option("--outfitter-settings <file>", "Outfitter settings that name more catalogs", "AGENT_SETTINGS"))
    .addOption(option("--host <address>", "where to serve health and metrics", "POSTROOM_HOST").default("127.0.0.1"))
    .addOption(option("--port <number>", "0 takes any free port", "POSTROOM_PORT").default(8080).argParser(port))
    .addOption(
      option("--interval <seconds>", "between surveys (default: 30, or 2 without push)", "POSTROOM_INTERVAL").argParser(
        seconds,
      ),
    )
    .addHelpText("after", "\nThe account comes from the XIN_* variables, or from secrets.env in the state folder.")
    .action(run);
}

async function run({ out, interval, ...flags }: Flags): Promise<void> {
  const stop = new AbortController();
  // Only the first signal is caught, so a second one ends the process at once.
  for (const signal of ["SIGTERM", "SIGINT"]) process.once(signal, () => stop.abort());
  const options = {
    ...flags,
    folder: resolve(out ?? defaultLedgerFolder()),
    piFolder: resolve(process.env.PI_CODING_AGENT_DIR ?? join(homedir(), ".pi/agent")),
    intervalSeconds: interval,
    xin: [process.execPath, process.argv[1] as string, "mail"],
  };
  // As a chunk of its own, this lies at the top of the bundle, where it looks for the catalog.
  const { serve } = await import("@postroom/agent/serve");
  await serve(options, stop.signal);
  // A request that was under way when the grace ran out would keep the process alive until its timeout.
  process.exit();
}

function port(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError("Give a whole number from 0 to 65535.");
}

function seconds(text: string): number {
  if (Number(text) > 0 && Number(text) <= 86_400) return Number(text);
  throw new InvalidArgumentError("Give a number of seconds above 0 and up to 86400.");
}
