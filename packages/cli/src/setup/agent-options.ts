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

export function agentsPolicyOption(): Option {
  return new Option("--policy <file>", "the policy (default: policy.yaml in the state folder)").env("POSTROOM_POLICY");
}

/** The flags that say which agent is meant. `doctor` takes the same as `serve`, so that it checks what would run. */
export function addAgentOptions(command: Command): Command {
  return command
    .addOption(stateFolderOption())
    .addOption(agentsPolicyOption())
    .addOption(
      new Option("--model <provider/id>", "the model (default: the profile's, or else Pi's)").env("POSTROOM_MODEL"),
    )
    .addOption(new Option("--profile <name>", "the Outfitter profile (default: researcher)").env("AGENT_PROFILE"))
    .addOption(
      new Option("--outfitter-settings <file>", "Outfitter settings that name more catalogs").env("AGENT_SETTINGS"),
    )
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
