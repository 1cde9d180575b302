import { readText } from "@postroom/ledger/text-file";

const MAX_SECRET_BYTES = 2 ** 20;

/** Secrets come in files, because any user of the machine can read a command line. */
export function readSecretFile(path: string): string {
  const secret = readText(path, MAX_SECRET_BYTES).trim();
  if (!secret || /[\r\n]/.test(secret)) throw new Error(`${path}: expected one line that holds the secret alone`);
  return secret;
}
