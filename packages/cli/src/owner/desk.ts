import { existsSync } from "node:fs";
import type { Desk } from "@postroom/console/operations";
import type { Policy } from "@postroom/core/policy";
import { fileVersion, policyFile } from "@postroom/ledger/folder";
import type { Ledger } from "@postroom/ledger/ledger";
import { readStatus } from "@postroom/ledger/owner/status";
import { Option } from "commander";
import { readPolicy } from "../policy-file.ts";

export interface DeskFlags {
  out: string;
  policy?: string;
}

export function agentPolicyOption(): Option {
  const description = "the policy (default: the file that the agent last ran with, or policy.yaml in the folder)";
  return new Option("--policy <file>", description).env("POSTROOM_POLICY");
}

/** A ledger with its agent's policy, which is read again when the file changes. */
export function deskFor(ledger: Ledger, given: string | undefined): Desk {
  let last: { version: string; policy: Policy } | undefined;
  const policy = () => {
    const usual = [readStatus(ledger.store)?.policyPath, policyFile(ledger.store.folder)];
    const path = given ?? usual.find((each) => each && existsSync(each));
    const version = (path && fileVersion(path)) ?? "absent";
    if (last?.version !== version) last = { version, policy: readPolicy(path) };
    return last.policy;
  };
  // A file that was named must be usable from the start.
  if (given !== undefined) policy();
  return { ledger, policy };
}
