import type { Policy } from "@postroom/core/policy";
import { printable } from "@postroom/core/printable";
import type { Routed } from "@postroom/core/routing";
import { ConflictError, type Ledger } from "@postroom/ledger/ledger";
import { policyInForce } from "@postroom/ledger/owner/overrides";
import type { Command } from "commander";
import { addExamples, ledgerFiles, outOption, policyOption, withLedger } from "../ledger-option.ts";
import { readPolicy } from "../policy-file.ts";
import { isSingleJson } from "../protocol/documents.ts";
import { type Batch, readBatches } from "../protocol/message-batches.ts";
import { jsonLine, printIndented, printLines } from "../protocol/output.ts";
import { Progress } from "../protocol/progress.ts";

interface Options {
  message: string;
  out: string;
  policy?: string;
  quiet?: boolean;
}

export function define(command: Command): void {
  command
    .requiredOption("--message <path>", "a .json, .jsonl or .eml file, a folder of them, or - for JSON on stdin")
    .addOption(outOption())
    .addOption(policyOption())
    .option("--quiet", "print no results")
    .action(route);
  addExamples(
    command,
    "postroom route --message hello.json --policy policy.yaml",
    "postroom route --message backlog.jsonl --out ./ledger --quiet",
    "my-transport | postroom route --message - | jq .receipt.state",
  );
}

async function route(options: Options): Promise<void> {
  const policy = readPolicy(options.policy);
  const single = isSingleJson(options.message);
  const except = [options.policy, ...ledgerFiles(options.out)];
  const progress = new Progress("routed");
  let [routed, refused] = [0, 0];

  // A reader that stops early ends the process, and a run that was cut short must not report success.
  process.exitCode = single ? 0 : 1;
  await withLedger(options.out, async (ledger) => {
    for await (const batch of readBatches(options.message, { except, address: policy.mail.address })) {
      const { results, problems } = routeBatch(ledger, batch, policyInForce(ledger.store, policy), options.quiet);
      routed += batch.messages.length + batch.problems.length - problems.length;
      refused += problems.length;

      if (problems.length > 0 || !options.quiet) progress.clear();
      for (const problem of problems) console.error(problem);
      // A .json file that holds a list is a batch, and its messages' sources end in an index.
      const alone = single && batch.messages[0]?.source === options.message && results[0];
      if (alone) printIndented(alone);
      else await printLines(results.values().map(jsonLine));
      progress.update(routed);
    }
  }).finally(() => progress.clear());

  if (refused > 0 && routed + refused > 1) console.error(`postroom: routed ${routed} message(s), refused ${refused}`);
  process.exitCode = refused > 0 ? 1 : 0;
}

function routeBatch(ledger: Ledger, batch: Batch, policy: Policy, quiet = false) {
  const outcomes = quiet ? ledger.load(batch.messages, policy) : ledger.routeAll(batch.messages, policy);
  const results: Omit<Routed, "actions">[] = [];
  const problems = batch.problems.map(({ message }) => message);
  for (const [index, outcome] of outcomes.entries()) {
    if (outcome instanceof ConflictError) {
      problems.push(printable(`${batch.messages[index]?.source}: ${outcome.message}`));
    } else if (outcome) {
      results.push({ receipt: outcome.receipt, audit: outcome.audit, trace: outcome.trace });
    }
  }
  return { results, problems };
}
