import { existsSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "@postroom/core/validation";
import { DATABASE_FILE, defaultLedgerFolder } from "@postroom/ledger/folder";
import { Ledger } from "@postroom/ledger/ledger";
import { MIRROR_FILES } from "@postroom/ledger/mirror-lines";
import { type Command, Option } from "commander";

export function outOption(): Option {
  return new Option("--out <dir>", "the ledger's folder").default(defaultLedgerFolder());
}

export function policyOption(): Option {
  return new Option("--policy <file>", "the policy, as YAML or JSON (default: one that lists no contacts)");
}

export function addExamples(command: Command, ...examples: string[]): Command {
  return command.addHelpText("after", `\nExamples:\n${examples.map((example) => `  ${example}`).join("\n")}`);
}

/** The paths of a ledger's own files. */
export function ledgerFiles(folder: string): string[] {
  return [DATABASE_FILE, ...MIRROR_FILES.map(({ name }) => name)].map((name) => join(folder, name));
}

/** Opens a ledger, creating it if need be, for the length of some work. */
export async function withLedger<Result>(
  folder: string,
  work: (ledger: Ledger) => Result | Promise<Result>,
): Promise<Result> {
  const ledger = Ledger.open(folder, { onWarning: (warning) => console.error(`postroom: ${warning}`) });
  try {
    return await work(ledger);
  } finally {
    ledger.close();
  }
}

/** For commands that read: a mistyped folder must not look like an empty ledger. */
export function withExistingLedger<Result>(
  folder: string,
  work: (ledger: Ledger) => Result | Promise<Result>,
): Promise<Result> {
  if (!ledgerFiles(folder).some(existsSync)) throw noLedgerIn(folder);
  return withLedger(folder, work);
}

/** For commands that run on a schedule, which may start before the first message: an empty folder will do. */
export function withLedgerInFolder<Result>(
  folder: string,
  work: (ledger: Ledger) => Result | Promise<Result>,
): Promise<Result> {
  if (!existsSync(folder)) throw noLedgerIn(folder);
  return withLedger(folder, work);
}

function noLedgerIn(folder: string): InputError {
  return new InputError(
    `there is no ledger in ${folder}. The first postroom serve or route makes it, and --out names another folder`,
  );
}
