import { defaultLedgerFolder } from "@postroom/ledger/folder";
import { runXinProgram } from "@postroom/mail/xin/program";
import type { Command } from "commander";
import { loadSecrets } from "../setup/secrets.ts";

export function define(command: Command): void {
  // xin reads its own command line, --help included.
  command
    .argument("[arguments...]")
    .helpOption(false)
    .allowUnknownOption()
    .passThroughOptions()
    .action((argv: string[]) => {
      loadSecrets(defaultLedgerFolder());
      return runXinProgram(argv);
    });
}
