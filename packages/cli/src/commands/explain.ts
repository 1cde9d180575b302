import { existsSync } from "node:fs";
import type { Policy } from "@postroom/core/policy";
import { printable } from "@postroom/core/printable";
import { defaultLedgerFolder, policyFile } from "@postroom/ledger/folder";
import { asInputError } from "@postroom/ledger/text-file";
import { type Decision, decide } from "@postroom/mail/reading/decision";
import { readMailFile } from "@postroom/mail/reading/mail-file";
import type { Command } from "commander";
import { readPolicy } from "../policy-file.ts";
import { jsonLine } from "../protocol/output.ts";
import { agentsPolicyOption } from "../setup/agent-options.ts";

interface Options {
  policy?: string;
  json?: boolean;
}

const EXAMPLES = `
Examples:
  postroom explain question.eml
  postroom explain saved/*.eml --policy policy.yaml --json | jq -r '[.file, .authority] | @tsv'

The agent's address is the policy's mail.address, or else the one that each mail was delivered to.
Nothing is written or sent. DNS is asked only for the key of a DKIM signature.`;

export function define(command: Command): void {
  command
    .argument("<file...>", "raw messages (.eml)")
    .addOption(agentsPolicyOption())
    .option("--json", "print one line of JSON a file")
    .addHelpText("after", EXAMPLES)
    .action(explain);
}

async function explain(files: string[], options: Options): Promise<void> {
  const policy = readPolicy(options.policy ?? [policyFile(defaultLedgerFolder())].find(existsSync));
  for (const file of files) {
    try {
      const decision = await decideFile(file, policy);
      console.log(options.json ? asJson(file, decision) : asText(file, decision));
    } catch (error) {
      console.error(`postroom: ${asInputError(error, file).message}`);
      process.exitCode = 1;
    }
  }
}

async function decideFile(file: string, policy: Policy): Promise<Decision> {
  const mail = await readMailFile(file, policy.mail.address);
  return decide(mail, policy, { address: mail.envelope.to.address, now: new Date() });
}

function asJson(
  file: string,
  { arrival, routed, sender, authority, reason, reply, folder, tellOwner }: Decision,
): string {
  const line = {
    file,
    envelope: arrival.envelope,
    trace: routed.trace,
    sender: { address: sender.address, proven: sender.proven },
    authority,
    reason,
    reply: reply && {
      to: reply.to.map((mailbox) => mailbox.address),
      subject: reply.subject,
      in_reply_to: reply.inReplyTo,
      references: reply.references,
    },
    folder,
    owner_told: tellOwner,
  };
  return jsonLine(line);
}

function asText(
  file: string,
  { arrival, routed, sender, authority, reason, reply, folder, tellOwner }: Decision,
): string {
  const rows = {
    from: `${sender.address || "no one"} (${sender.proven ? "proven" : "not proven"})`,
    agent: arrival.envelope.to.address || "unknown: set mail.address",
    subject: arrival.envelope.subject,
    tier: `${routed.trace.tier_assigned}, ${routed.receipt.state}`,
    authority,
    reply: reply ? `to ${reply.to.map((mailbox) => mailbox.address).join(", ")}, as "${reply.subject}"` : "none",
    filed: `${folder ?? "not yet"}${tellOwner ? ", and the owner is told" : ""}`,
    why: reason,
  };
  const lines = Object.entries(rows).map(([label, value]) => `  ${label.padEnd(10)} ${value}`);
  return [file, ...lines].map(printable).join("\n");
}
