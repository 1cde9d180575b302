import { VERDICTS, verdictSchema } from "@postroom/core/schemas";
import { parse } from "@postroom/core/validation";
import type { Command } from "commander";
import { addExamples, outOption, withExistingLedger } from "../ledger-option.ts";
import { jsonLine, printLines } from "../protocol/output.ts";

export function define(command: Command): void {
  command
    .argument("<message-id>", "the message whose routing is judged")
    .argument("<verdict>", VERDICTS.join(", "))
    .addOption(outOption())
    .action((messageId: string, text: string, { out }: { out: string }) => {
      const verdict = parse(verdictSchema, text, "verdict");
      return withExistingLedger(out, (ledger) => {
        ledger.judge(messageId, verdict);
        return printLines([jsonLine({ message_id: messageId, human_verdict: verdict })]);
      });
    });
  addExamples(command, "postroom verdict msg_20260611_0001 should_have_surfaced");
}
