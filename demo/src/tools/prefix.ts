import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { rm, writeFile } from "node:fs/promises";
import { delimiter, join } from "node:path";
import { devFolder } from "../checkout.ts";

/**
 * Fills a folder under `.dev/` once for each `recipe`, and returns it.
 * The marker is written last, so an interrupted install starts again from nothing.
 */
export async function installOnce(
  name: string,
  recipe: unknown,
  install: (prefix: string) => Promise<void>,
): Promise<string> {
  const prefix = join(devFolder, name);
  const marker = join(prefix, `.installed-${createHash("sha256").update(JSON.stringify(recipe)).digest("hex")}`);
  if (!existsSync(marker)) {
    await rm(prefix, { recursive: true, force: true });
    await install(prefix);
    await writeFile(marker, "");
  }
  return prefix;
}

/** Makes a folder's programs the first choice of this process and its children. */
export function putOnPath(folder: string): void {
  process.env.PATH = `${folder}${delimiter}${process.env.PATH}`;
}
