import {
  RECEIPT_STATES,
  receiptStateSchema,
  TRUST_TIERS,
  traceFlagSchema,
  trustTierSchema,
} from "@postroom/core/schemas";
import { parse } from "@postroom/core/validation";
import type { Filter, Ledger } from "@postroom/ledger/ledger";
import { type Command, InvalidArgumentError } from "commander";
import { outOption, withExistingLedger } from "../ledger-option.ts";
import { jsonLine, printLines } from "./output.ts";
import type { Cell } from "./table.ts";
import { parseTimeArgument } from "./time-argument.ts";

export interface Query<Item> {
  find(ledger: Ledger, filter: Filter): IteratorObject<Item>;
  /** The table for a terminal, by heading. */
  columns: Record<string, (item: Item) => Cell>;
}

/** Gives `receipts`, `traces` or `audit` the filters and the output that they share. */
export function defineQuery<Item>(command: Command, query: Query<Item>): Command {
  return command
    .addOption(outOption())
    .option("--message-id <id>", "only this message")
    .option("--state <state>", RECEIPT_STATES.join(", "), (text) => parse(receiptStateSchema, text, "--state"))
    .option("--tier <tier>", TRUST_TIERS.join(", "), (text) => parse(trustTierSchema, text, "--tier"))
    .option("--sender <address>", "only messages from this address")
    .option("--outcome <state>", "the state that routing gave the message", (text) =>
      parse(receiptStateSchema, text, "--outcome"),
    )
    .option("--flag <flag>", "a flag of the message's trace, such as false_negative_suspect", (text) =>
      parse(traceFlagSchema, text, "--flag"),
    )
    .option("--since <time>", "written at or after a time, a date, or an age such as 12h", parseTimeArgument)
    .option("--until <time>", "written before that time", parseTimeArgument)
    .option("--newest-first", "reverse the order")
    .option("--limit <count>", "stop after this many", parseCount)
    .option("--json", "print JSON Lines on a terminal too")
    .action(({ out, json, ...filter }: Filter & { out: string; json?: boolean }) =>
      withExistingLedger(out, async (ledger) => {
        const items = query.find(ledger, filter);
        if (json || !process.stdout.isTTY) return printLines(items.map(jsonLine));

        const { tableLines } = await import("./table.ts");
        const rows = items.map((item) => Object.values(query.columns).map((cellOf) => cellOf(item)));
        return printLines(tableLines(Object.keys(query.columns), rows, process.stdout.columns));
      }),
    );
}

function parseCount(text: string): number {
  if (!/^\d{1,15}$/.test(text)) throw new InvalidArgumentError("Expected a whole number.");
  return Number(text);
}
