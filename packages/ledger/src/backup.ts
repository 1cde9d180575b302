import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { InputError } from "@postroom/core/validation";
import { DATABASE_FILE, PRIVATE_FILE, PRIVATE_FOLDER, policyFile } from "./folder.ts";
import { Ledger } from "./ledger.ts";
import { copyDatabase } from "./migrations.ts";
import { dropWaitingPosts } from "./notices.ts";
import { readStatus, reportStatus } from "./owner/status.ts";

const CONVERSATIONS = "conversations";

/** Copies a state folder that may be in use, but for its secrets and its workspace. The copy appears whole or not at all. */
export function backUp(ledger: Ledger, target: string): { conversations: number } {
  const existing = statSync(target, { throwIfNoEntry: false });
  if (existing && (!existing.isDirectory() || readdirSync(target).length > 0)) {
    throw new InputError(`${target} exists already; name a new or empty folder for the copy`);
  }
  if (statSync(dirname(target), { throwIfNoEntry: false })?.isDirectory() === false) {
    throw new InputError(`${dirname(target)} is a file, so it cannot hold the copy`);
  }
  mkdirSync(dirname(target), { recursive: true });
  const partial = mkdtempSync(`${target}.partial-`);
  try {
    const { folder } = ledger.store;
    copyLedger(ledger, partial);
    copyIfThere(policyFile(folder), policyFile(partial));
    const conversations = copyConversations(join(folder, CONVERSATIONS), join(partial, CONVERSATIONS));
    renameSync(partial, target);
    return { conversations };
  } finally {
    rmSync(partial, { recursive: true, force: true });
  }
}

function copyLedger({ store }: Ledger, folder: string): void {
  const path = join(folder, DATABASE_FILE);
  copyDatabase(store.database, path);
  {
    // Opening the copy writes its JSONL files.
    using copy = Ledger.open(folder);
    // The mail server knows which mail has gone, but nothing would tell a restored agent which posts have.
    dropWaitingPosts(copy.store);
    const status = readStatus(copy.store);
    if (status) reportStatus(copy.store, { ...status, running: false });
  }
  // If the copy is laid over a killed agent's folder, this replaces a log that SQLite would apply to the wrong database.
  writeFileSync(`${path}-wal`, "", { mode: PRIVATE_FILE, flush: true });
}

/** The agent replaces a conversation's file in one step, so each is read whole. */
function copyConversations(from: string, to: string): number {
  mkdirSync(to, { mode: PRIVATE_FOLDER });
  const names = existsSync(from) ? readdirSync(from).filter((name) => name.endsWith(".json")) : [];
  return names.filter((name) => copyIfThere(join(from, name), join(to, name))).length;
}

/** Keeps the time of the last change, by which a conversation expires. */
function copyIfThere(from: string, to: string): boolean {
  try {
    const { atime, mtime } = statSync(from);
    writeFileSync(to, readFileSync(from), { mode: PRIVATE_FILE });
    utimesSync(to, atime, mtime);
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return false;
    throw error;
  }
}
