import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp } from "node:fs/promises";

/** Makes a private folder that goes when it is disposed of, and also when this process is killed. */
export async function temporaryFolder(prefix: string): Promise<{ path: string } & AsyncDisposable> {
  const path = await mkdtemp(prefix);
  // Its stdin closes however this process ends. Detached, so that Ctrl-C does not end it first.
  const remover = spawn("sh", ["-c", 'read -r _; rm -rf -- "$1"', "sh", path], {
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  const removed = once(remover, "exit");
  return {
    path,
    async [Symbol.asyncDispose]() {
      remover.stdin.end();
      const [status] = await removed;
      if (status !== 0) {
        throw new Error(`could not remove ${path}`);
      }
    },
  };
}
