import type { Command } from "commander";
import { builtCommand } from "../built-command.ts";
import { pack } from "../pack.ts";

export function define(command: Command): void {
  command.argument("<dir>", "where to write the tarball").action(async (folder: string) => {
    await builtCommand();
    console.log(await pack(folder));
  });
}
