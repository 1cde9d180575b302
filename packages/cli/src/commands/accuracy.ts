import type { Accuracy, Tally } from "@postroom/core/accuracy";
import type { Command } from "commander";
import { addExamples, outOption, withExistingLedger } from "../ledger-option.ts";
import { jsonLine, printLines } from "../protocol/output.ts";
import { tableLines } from "../protocol/table.ts";

export function define(command: Command): void {
  command
    .addOption(outOption())
    .option("--json", "print JSON on a terminal too")
    .action(({ out, json }: { out: string; json?: boolean }) =>
      withExistingLedger(out, (ledger) => {
        const accuracy = ledger.accuracy();
        return printLines(json || !process.stdout.isTTY ? [jsonLine(accuracy)] : report(accuracy));
      }),
    );
  addExamples(command, "postroom accuracy", "postroom accuracy | jq .false_negative_rate");
}

function report(accuracy: Accuracy): string[] {
  if (accuracy.judged === 0) return ["No decision has been judged yet. Use: postroom verdict MESSAGE_ID VERDICT"];

  const groups: Record<string, Tally> = { all: accuracy, ...accuracy.by_tier, ...accuracy.by_source };
  if (accuracy.shadow.judged > 0) groups["shadow mode"] = accuracy.shadow;
  const headings = ["DECISIONS", "JUDGED", "CORRECT", "SHOULD HAVE SURFACED", "SHOULD HAVE BLOCKED", "ACCURACY"];
  const rows = Object.entries(groups).map(([name, tally]) => [
    name,
    tally.judged,
    tally.correct,
    tally.should_have_surfaced,
    tally.should_have_blocked,
    percent(tally.accuracy),
  ]);
  return [
    ...tableLines(headings, rows.values(), process.stdout.columns),
    "",
    `Filtered messages that should have surfaced: ${percent(accuracy.false_negative_rate)}`,
    `Alerts that were right: ${percent(accuracy.alert_precision)}`,
  ];
}

function percent(share: number | null): string {
  return share === null ? "-" : `${(share * 100).toFixed(1)}%`;
}
