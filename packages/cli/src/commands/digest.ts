import type { Command } from "commander";
import { addExamples, outOption, policyOption, withLedgerInFolder } from "../ledger-option.ts";
import { readPolicy } from "../policy-file.ts";
import { printIndented } from "../protocol/output.ts";
import { parseTimeArgument } from "../protocol/time-argument.ts";

interface Options {
  out: string;
  policy?: string;
  periodStart?: Date;
  periodEnd?: Date;
}

export function define(command: Command): void {
  command
    .addOption(outOption())
    .addOption(policyOption())
    .option("--period-start <time>", "a time, a date or an age (default: 12 hours before the end)", parseTimeArgument)
    .option("--period-end <time>", "the first moment left out (default: now)", parseTimeArgument)
    .action((options: Options) => {
      const policy = readPolicy(options.policy);
      return withLedgerInFolder(options.out, async (ledger) => {
        const digest = ledger.digest(policy, { start: options.periodStart, end: options.periodEnd });
        // Without an agent, this is the one command that runs on a schedule, so it also applies retention.
        await ledger.expire();
        printIndented(digest);
      });
    });
  addExamples(
    command,
    "postroom digest",
    "postroom digest --period-start 7d | jq -r '.items[].subject'",
    "postroom digest --period-start 2026-06-11T00:00:00Z --period-end 2026-06-12T00:00:00Z",
  );
}
