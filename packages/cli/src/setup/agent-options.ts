import { homedir } from "node:os";
import { join, resolve } from "node:path";
import type { HarnessOptions } from "@postroom/agent/harness";
import { defaultLedgerFolder } from "@postroom/ledger/folder";
import { type Command, Option } from "commander";
import { loadSecrets } from "./secrets.ts";

export interface AgentFlags {
  out?: string;
  policy?: string;
  model?: string;
  profile?: string;
  outfitterSettings?: string;
}

export interface AgentOptions extends HarnessOptions {
  policy?: string;
}

export function stateFolderOption(): Option {
  return new Option("--out <folder>", `the state folder (default: ${defaultLedgerFolder()})`).env("POSTROOM_OUT");
}

/** The flags that say which agent is meant. `doctor` takes the same as `serve`, so that it checks what would run. */
export function addAgentOptions(command: Command): Command {
  const option = (flags: string, description: string, variable: string) => new Option(flags, description).env(variable);
  return command
    .addOption(stateFolderOption())
    .addOption(option("--policy <file>", "the policy (default: policy.yaml in the state folder)", "POSTROOM_POLICY"))
    .addOption(option("--model <provider/id>", "the model (default: the profile's, or else Pi's)", "POSTROOM_MODEL"))
    .addOption(option("--profile <name>", "the Outfitter profile (default: researcher)", "AGENT_PROFILE"))
    .addOption(option("--outfitter-settings <file>", "Outfitter settings that name more catalogs", "AGENT_SETTINGS"))
    .addHelpText("after", "\nThe account comes from the XIN_* variables, or from secrets.env in the state folder.");
}

/** Loads the state folder's secrets, which may also name what the flags leave open. */
export function loadAgentOptions(flags: AgentFlags): AgentOptions {
  const folder = resolve(flags.out ?? defaultLedgerFolder());
  loadSecrets(folder);
  return {
    folder,
    piFolder: piFolder(),
    policy: flags.policy ?? process.env.POSTROOM_POLICY,
    model: flags.model ?? process.env.POSTROOM_MODEL,
    profile: flags.profile ?? process.env.AGENT_PROFILE,
    outfitterSettings: flags.outfitterSettings ?? process.env.AGENT_SETTINGS,
  };
}

export function piFolder(): string {
  return resolve(process.env.PI_CODING_AGENT_DIR ?? join(homedir(), ".pi/agent"));
}
