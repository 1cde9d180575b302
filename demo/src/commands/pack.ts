import type { Command } from "commander";
import { pack } from "../pack.ts";

export function define(command: Command): void {
  command.argument("<dir>", "where to write the tarball").action(async (folder: string) => {
    console.log(await pack(folder));
  });
}
