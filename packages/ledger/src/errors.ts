import { printable } from "@postroom/core/printable";
import { InputError } from "@postroom/core/validation";

/** A message id that the ledger already has, with other content. */
export class ConflictError extends InputError {
  override name = "ConflictError";
  readonly messageId: string;

  constructor(messageId: string) {
    super(`message_id: "${printable(messageId)}" was already routed with other content; give this message a new id`);
    this.messageId = messageId;
  }
}

export class UnknownMessageError extends InputError {
  override name = "UnknownMessageError";

  constructor(messageId: string) {
    super(`the ledger has no message with the id "${printable(messageId)}"`);
  }
}

/** The ledger's files could not be read or written. */
export class StorageError extends Error {
  override name = "StorageError";
}

/** SQLite's primary result codes, https://sqlite.org/rescode.html */
export const SQLITE_BUSY = 5;
const SQLITE_ADVICE: Record<number, string> = {
  [SQLITE_BUSY]: "another process has held the ledger for too long; try again",
  8: "check who owns the folder",
  10: "check that the disk has room, then try again",
  11: "restore a backup, or move the database away to rebuild it from the JSONL files",
  13: "free some space, then try again",
  14: "check that the folder can be written to and the disk has room",
  26: "restore a backup, or move the database away to rebuild it from the JSONL files",
};

const SYSTEM_ADVICE: Record<string, string> = {
  ENOSPC: "free some space, then try again",
  EDQUOT: "free some space, then try again",
  EEXIST: "the path must be a folder",
  ENOTDIR: "the path must be a folder",
};

export function sqliteCode(error: unknown): number | undefined {
  return error instanceof Error && "errcode" in error ? Number(error.errcode) & 0xff : undefined;
}

/** Gives a failure of the disk or the database the ledger's path and some advice. Other errors pass unchanged. */
export function explainFailure(error: unknown, folder: string): unknown {
  if (!(error instanceof Error)) return error;
  const advice =
    "syscall" in error && "code" in error
      ? (SYSTEM_ADVICE[String(error.code)] ?? "check the folder, then try again")
      : SQLITE_ADVICE[sqliteCode(error) ?? 0];
  return advice ? new StorageError(`ledger ${folder}: ${error.message}; ${advice}`, { cause: error }) : error;
}
