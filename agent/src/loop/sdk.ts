import { realpathSync } from "node:fs";
import { pathToFileURL } from "node:url";

// Importing Pi by name would make its loader compile this extension with Babel, at a cost in start time and memory.
// This URL names the very module that the running Pi has loaded already.
const entry = new URL("index.js", pathToFileURL(realpathSync(process.argv[1] as string)));

export const sdk: typeof import("@earendil-works/pi-coding-agent") = await import(entry.href);

/** The command line that Outfitter composed from the profile. */
export const launchArgs = sdk.parseArgs(process.argv.slice(2));
