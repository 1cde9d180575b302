import { resolve } from "node:path";
import { $ } from "zx";
import { builtCommand } from "./built-command.ts";
import { checkout } from "./checkout.ts";

/** Builds the `postroom` package, writes its tarball into a folder, and returns the tarball's path. */
export async function pack(folder: string): Promise<string> {
  await builtCommand();
  const packed = await $({
    cwd: checkout,
    quiet: true,
  })`pnpm pack --config.ignore-scripts=true --json --pack-destination ${resolve(folder)}`;
  return packed.json<{ filename: string }>().filename;
}
