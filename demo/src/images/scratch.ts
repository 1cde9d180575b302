import { tmpdir } from "node:os";
import { join } from "node:path";
import { asRoot } from "../root.ts";
import { sh } from "../shell.ts";
import { temporaryFolder } from "../temporary-folder.ts";

const SET_UP = `
  set -eu
  scratch=$1
  mount -t tmpfs -o mode=755 tmpfs "$scratch"
  mkdir "$scratch/var-lib" "$scratch/work"
  mount -t overlay -o "lowerdir=/var/lib,upperdir=$scratch/var-lib,workdir=$scratch/work" overlay /var/lib
  export TMPDIR=$scratch`;

/**
 * Runs a script as root, with a memory-backed `$scratch` and a throwaway view of /var/lib.
 * However it ends, it leaves no mount, no process and no file that the user could not delete.
 */
export async function runInScratch(script: string): Promise<void> {
  const root = asRoot("build images");
  await using scratch = await temporaryFolder(join(tmpdir(), "postroom-build-"));
  const namespaces = ["--mount", "--pid", "--fork", "--kill-child", "--mount-proc"];
  // As process 1 the shell gets no signal that it has no trap for, and a trap runs only during `wait`.
  const body = `${SET_UP}\ntrap 'exit 1' INT TERM HUP\n(\n${script}\n) &\nwait $!`;
  await sh`${root} unshare ${namespaces} bash -c ${body} bash ${scratch.path}`;
}
