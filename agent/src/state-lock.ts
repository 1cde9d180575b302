import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";

const SQLITE_BUSY = 5;

/** Claims the state folder. The lock is the kernel's, by way of SQLite, so a killed agent leaves none behind. */
export function lockFolder(folder: string): Disposable {
  const lock = new DatabaseSync(join(folder, "agent.lock"));
  try {
    lock.exec("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE");
    return lock;
  } catch (error) {
    lock.close();
    if ((error as { errcode?: number }).errcode !== SQLITE_BUSY) throw error;
    throw new Error(`Another agent is running on ${folder}. Stop it, or give this one a folder of its own with --out.`);
  }
}
