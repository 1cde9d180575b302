import { runXinProgram } from "@postroom/mail/xin/program";
import type { Command } from "commander";

export function define(command: Command): void {
  // xin reads its own command line, --help included.
  command
    .argument("[arguments...]")
    .helpOption(false)
    .allowUnknownOption()
    .passThroughOptions()
    .action((argv: string[]) => runXinProgram(argv));
}
