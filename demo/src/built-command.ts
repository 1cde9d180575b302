import { join } from "node:path";
import { build } from "./build.ts";
import { checkout } from "./checkout.ts";

/** Builds the `postroom` command if its sources have changed, and returns the script to run with Node. */
export async function builtCommand(): Promise<string> {
  await build("@postroom/cli");
  return join(checkout, "packages/cli/dist/bin.js");
}
