import { catchUp } from "@postroom/console/indexer";
import {
  argumentsOf,
  OPERATIONS,
  type Operation,
  type OperationName,
  perform,
  type ResultOf,
} from "@postroom/console/operations";
import { printable } from "@postroom/core/printable";
import { indexedShare } from "@postroom/ledger/owner/indexing";
import type { Store } from "@postroom/ledger/store";
import type { Command } from "commander";
import { addExamples, outOption, withExistingLedger } from "../ledger-option.ts";
import { jsonLine, printLines } from "../protocol/output.ts";
import { Progress } from "../protocol/progress.ts";
import { agentPolicyOption, type DeskFlags, deskFor } from "./desk.ts";

interface OperationCommand<Name extends OperationName> {
  /** The arguments that are given by their place. The others become flags. */
  positional?: string[];
  examples: string[];
  /** What a terminal shows in place of JSON. */
  report(result: ResultOf<Name>): Iterable<string>;
}

/** Makes a command of one of the owner's operations. */
export function defineOperation<Name extends OperationName>(
  command: Command,
  name: Name,
  { positional = [], examples, report }: OperationCommand<Name>,
): void {
  const operation: Operation = OPERATIONS[name];
  for (const { name: key, schema, required } of argumentsOf(operation)) {
    const word = key.replaceAll("_", "-");
    const description = [schema.description, schema.enum?.join(", ")].filter(Boolean).join(": ");
    // The one optional argument is a query, whose words need no quotes.
    if (positional.includes(key)) command.argument(required ? `<${word}>` : `[${word}...]`, description);
    else command.option(`--${word} <${word}>`, description);
  }
  command
    .addOption(outOption())
    .addOption(agentPolicyOption())
    .option("--json", "print JSON on a terminal too")
    .action(() => {
      const { out, policy, json, ...flags } = command.opts<DeskFlags & { json?: boolean }>();
      const placed = positional.map((key, place) => [key, [command.processedArgs[place]].flat().join(" ")]);
      const input = { ...flags, ...Object.fromEntries(placed) };
      return withExistingLedger(out, async (ledger) => {
        if (operation.kind === "indexed") await catchUpAloud(ledger.store);
        const result = perform(deskFor(ledger, policy), operation, input) as ResultOf<Name>;
        await printLines(json || !process.stdout.isTTY ? [jsonLine(result)] : Array.from(report(result), printable));
      });
    });
  addExamples(command, ...examples);
}

async function catchUpAloud(store: Store): Promise<void> {
  const progress = new Progress("Indexed");
  const records = store.lastSeq();
  await catchUp(store, undefined, () => progress.update(Math.round(indexedShare(store) * records)));
  progress.clear();
}
