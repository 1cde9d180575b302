import { printable } from "@postroom/core/printable";
import { ConflictError, type Ledger } from "@postroom/ledger/ledger";
import { policyInForce } from "@postroom/ledger/owner/overrides";
import type { Command } from "commander";
import { addExamples, ledgerFiles, outOption, policyOption, withLedgerInFolder } from "../ledger-option.ts";
import { readPolicy } from "../policy-file.ts";
import type { ReadOptions } from "../protocol/documents.ts";
import { readBatches } from "../protocol/message-batches.ts";
import { printIndented } from "../protocol/output.ts";
import { Progress } from "../protocol/progress.ts";

interface Options {
  out: string;
  policy?: string;
  messages?: string;
}

export function define(command: Command): void {
  command
    .addOption(outOption())
    .addOption(policyOption())
    .option("--messages <path>", "envelopes, as for route; needed only for messages that the reference routed")
    .action((options: Options) => {
      const policy = readPolicy(options.policy);
      return withLedgerInFolder(options.out, async (ledger) => {
        const except = [options.policy, ...ledgerFiles(options.out)];
        if (options.messages) await supply(ledger, options.messages, { except, address: policy.mail.address });

        const progress = new Progress("scanned");
        const alerts = ledger.scan(policyInForce(ledger.store, policy), (count) => progress.update(count));
        progress.clear();
        printIndented({ alerts, count: alerts.length });
      });
    });
  addExamples(
    command,
    "postroom scan-fn --policy policy.yaml",
    "postroom scan-fn --out ./from-the-reference --messages ./messages",
  );
}

async function supply(ledger: Ledger, path: string, options: ReadOptions): Promise<void> {
  for await (const { messages, problems } of readBatches(path, options)) {
    const agrees = ledger.supplyEnvelopes(messages.map(({ envelope }) => envelope));
    const conflicts = messages
      .filter((_, index) => !agrees[index])
      .map(({ source, envelope }) => printable(`${source}: ${new ConflictError(envelope.message_id).message}`));
    for (const problem of [...problems.map(({ message }) => message), ...conflicts]) {
      console.error(problem);
      process.exitCode = 1;
    }
  }
}
