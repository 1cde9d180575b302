import type { Command } from "commander";
import { builtCommand } from "../built-command.ts";

export function define(command: Command): void {
  command
    .argument("[arguments...]")
    .allowUnknownOption()
    .passThroughOptions()
    .helpOption(false)
    .action(async (args: string[]) => {
      // Becoming the command, not its parent, leaves signals and the exit status as they would be without ./dev.
      process.execve?.(process.execPath, [process.execPath, await builtCommand(), ...args], process.env);
    });
}
