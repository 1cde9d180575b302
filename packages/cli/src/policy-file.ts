import { MAX_POLICY_LENGTH, type Policy, parsePolicy, policyFrom } from "@postroom/core/policy";
import { readText } from "@postroom/ledger/text-file";

/** Reads a YAML or JSON policy. With no path it gives the default policy, which lists no one. */
export function readPolicy(path?: string): Policy {
  return path === undefined ? policyFrom({}) : parsePolicy(readText(path, MAX_POLICY_LENGTH), path);
}
