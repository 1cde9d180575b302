import { existsSync } from "node:fs";
import { findContact } from "@postroom/core/contacts";
import { messageOf } from "@postroom/core/errors";
import type { Policy } from "@postroom/core/policy";
import { policyFile } from "@postroom/ledger/folder";
import { readPolicy } from "../../policy-file.ts";
import type { AgentOptions } from "../agent-options.ts";
import { type Finding, failure, ok, warning } from "../finding.ts";
import { secretsFile } from "../secrets.ts";

export function checkPolicy({ folder, policy: named }: AgentOptions): { finding: Finding; policy?: Policy } {
  const path = named ?? policyFile(folder);
  if (!named && !existsSync(path)) {
    const finding = warning(`There is no ${path}, so the agent answers no one.`, "Run postroom init.");
    return { finding, policy: readPolicy() };
  }
  try {
    const policy = readPolicy(path);
    return { finding: review(policy, path, folder), policy };
  } catch (error) {
    return { finding: failure(messageOf(error), "Correct the file. The agent does not start with it.") };
  }
}

function review(policy: Policy, path: string, folder: string): Finding {
  const { owner, webhooks, notices } = policy;
  const secrets = [...webhooks.map(({ secret_env }) => secret_env), notices.webhook_secret_env];
  const unset = secrets.filter((name) => name && !process.env[name]);
  if (unset.length > 0) {
    return failure(`${path} names a secret that is not set: ${unset.join(", ")}.`, `Add it to ${secretsFile(folder)}.`);
  }
  if (!owner)
    return warning(`${path} names no owner, so no one gets notices or the digest.`, "Add owner: YOUR-ADDRESS.");
  const tier = findContact(policy, { scheme: "email", address: owner })?.tier;
  if (!tier || tier === "standard" || tier === "blocked") {
    return warning(`${path} gives its owner no answers.`, `Add "${owner}: direct" under known_contacts.`);
  }
  return ok(`${path} is valid, and ${owner} is a ${tier} contact.`);
}
