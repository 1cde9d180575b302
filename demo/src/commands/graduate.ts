import type { Command } from "commander";
import { graduate } from "../graduation/graduate.ts";
import { interruptibly } from "../interrupt.ts";
import { addDemoOptions } from "../round-trip/options.ts";

export function define(command: Command): void {
  addDemoOptions(command).action(() => {
    const given = command.options.filter((option) => command.getOptionValue(option.attributeName()) !== undefined);
    const flags = given.map((option) => `${option.long}=${command.getOptionValue(option.attributeName())}`);
    // The last of a repeated flag wins, so the scripted model is only the default.
    return interruptibly(() => graduate(["--model=scripted", ...flags]));
  });
}
