import { resolve } from "node:path";
import { $ } from "zx";
import { checkout } from "./checkout.ts";

/** Writes the tarball of the built `postroom` package into a folder, and returns the tarball's path. */
export async function pack(folder: string): Promise<string> {
  const packed = await $({
    cwd: checkout,
    quiet: true,
  })`pnpm pack --config.ignore-scripts=true --json --pack-destination ${resolve(folder)}`;
  return packed.json<{ filename: string }>().filename;
}
