import { join, resolve } from "node:path";

/** The repository's root folder. */
export const checkout = resolve(import.meta.dirname, "../..");

/** Where `./dev` keeps what it installs and builds. Git ignores it, and deleting it is safe. */
export const devFolder = join(checkout, ".dev");
