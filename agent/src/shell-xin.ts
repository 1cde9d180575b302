import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** The folder that is first on a turn's PATH. */
export const programFolder = (stateFolder: string): string => join(stateFolder, "bin");

/** Makes `xin` run the given command line, however and wherever Postroom was installed. */
export function offerXin(stateFolder: string, command: string[]): void {
  const quoted = command.map((word) => `'${word.replaceAll("'", `'\\''`)}'`);
  mkdirSync(programFolder(stateFolder), { recursive: true });
  writeFileSync(join(programFolder(stateFolder), "xin"), `#!/bin/sh\nexec ${quoted.join(" ")} "$@"\n`, { mode: 0o700 });
}
