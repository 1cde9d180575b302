import { chmodSync, constants, copyFileSync, existsSync, mkdirSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { PRIVATE_FILE, PRIVATE_FOLDER } from "@postroom/ledger/folder";
import { ok } from "../finding.ts";
import { askYesOrNo, report } from "./dialog.ts";

/** Asked before anything else, so that no one answers every question to be refused at the end. */
export async function allowReplacing(paths: string[], interactive: boolean): Promise<void> {
  const existing = paths.filter(existsSync).join(" and ");
  if (!existing || (interactive && (await askYesOrNo(`Replace ${existing}? Copies are kept.`, false)))) return;
  throw new Error(`this would replace ${existing}. Add --force to do that and keep copies, or name another folder.`);
}

/** Replaces the file in one step, since a running agent may be reading it, and keeps a copy of what it held. */
export function writePrivately(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true, mode: PRIVATE_FOLDER });
  const stamp = new Date().toISOString().replace(/\D/g, "");
  const [draft, copy] = [`${path}.${stamp}.new`, `${path}.${stamp}.old`];
  writeFileSync(draft, text, { mode: PRIVATE_FILE, flag: "wx", flush: true });
  const replaces = existsSync(path);
  if (replaces) {
    copyFileSync(path, copy, constants.COPYFILE_EXCL);
    chmodSync(copy, PRIVATE_FILE);
  }
  renameSync(draft, path);
  report(ok(replaces ? `Wrote ${path}, and kept the earlier one as ${copy}` : `Wrote ${path}`));
}
