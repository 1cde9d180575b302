import { statSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";

/** Where the ledger is kept unless `--out` says otherwise. */
export function defaultLedgerFolder(env: NodeJS.ProcessEnv = process.env): string {
  return env.POSTROOM_OUT || join(env.XDG_STATE_HOME || join(homedir(), ".local", "state"), "postroom");
}

export const DATABASE_FILE = "ledger.sqlite";

/** Where an agent looks for its policy unless it is given one. */
export const policyFile = (folder: string): string => join(folder, "policy.yaml");

/**
 * Differs after every way of changing a file, also the swap of a symbolic link by which Kubernetes updates a ConfigMap.
 * Undefined if there is no file.
 */
export function fileVersion(path: string): string | undefined {
  const file = statSync(path, { bigint: true, throwIfNoEntry: false });
  return file && `${file.ino}/${file.size}/${file.ctimeNs}`;
}

export const PRIVATE_FILE = 0o600;
export const PRIVATE_FOLDER = 0o700;
