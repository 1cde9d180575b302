import { readdirSync, readFileSync } from "node:fs";

/** A process and all that descend from it. */
function processTree(pid: number): number[] {
  const children = readdirSync(`/proc/${pid}/task`).flatMap((thread) =>
    readFileSync(`/proc/${pid}/task/${thread}/children`, "utf8").split(" ").filter(Boolean),
  );
  return [pid, ...children.map(Number).flatMap(processTree)];
}

/** The resident memory of a process tree, added up, in MiB. */
export function residentMemory(pid: number): number {
  const sizes = processTree(pid).map((member) => /VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${member}/status`, "utf8")));
  return sizes.reduce((sum, size) => sum + Number(size?.[1] ?? 0), 0) / 1024;
}

/** Freezes a process tree until the result is disposed of, so that mail can pile up behind a warm responder. */
export function freeze(pid: number): Disposable {
  const tree = processTree(pid);
  const signal = (name: NodeJS.Signals) => {
    for (const member of tree) {
      process.kill(member, name);
    }
  };
  signal("SIGSTOP");
  return { [Symbol.dispose]: () => signal("SIGCONT") };
}
