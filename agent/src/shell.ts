import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** Where a turn's shell and file tools work. */
export const workspaceFolder = (stateFolder: string): string => join(stateFolder, "workspace");

/** The folder that is first on a turn's PATH. */
export const programFolder = (stateFolder: string): string => join(stateFolder, "bin");

/** Makes `xin` run the given command line, however and wherever Postroom was installed. Its mail is marked automatic. */
export function offerXin(stateFolder: string, command: string[]): void {
  const quoted = command.map((word) => `'${word.replaceAll("'", `'\\''`)}'`);
  mkdirSync(programFolder(stateFolder), { recursive: true });
  writeFileSync(
    join(programFolder(stateFolder), "xin"),
    `#!/bin/sh\nPOSTROOM_AUTOMATIC=1 exec ${quoted.join(" ")} "$@"\n`,
    { mode: 0o700 },
  );
}
