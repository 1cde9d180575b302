// Runs as root, in the host's namespaces. It starts the node, and removes every trace of it when stdin closes,
// which also happens when the harness is killed.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { readFile, rm } from "node:fs/promises";
import { basename, join } from "node:path";
import { causeOf } from "../../cause.ts";
import { createGroup, groupsNamed } from "./cgroups.ts";
import { EGRESS, type NodeSpec } from "./layout.ts";

const NAMESPACES = ["--net", "--mount", "--pid", "--uts", "--ipc", "--fork", "--kill-child", "--mount-proc"];

/** Joins the groups, makes them the root, and stays as process 1: a shell reaps orphans, and Node does not. */
const FIRST_PROCESS = `
  node=$1 init=$2 spec=$3; shift 3
  for group; do echo 0 > "$group/cgroup.procs" || exit; done
  exec unshare --cgroup bash -c '"$@"; exit' init "$node" "$init" "$spec"`;

const [specFile = ""] = process.argv.slice(2);
const spec: NodeSpec = JSON.parse(await readFile(specFile, "utf8"));

// Ctrl-C reaches this process too, but the harness decides when the cluster ends.
for (const signal of ["SIGINT", "SIGHUP"]) {
  process.on(signal, () => {});
}
// With the harness gone there is no one to tell, and cleaning up must go on.
process.stderr.on("error", () => {});

try {
  await keepNode();
} catch (error) {
  console.error(causeOf(error));
  process.exitCode = 1;
}
process.stdin.destroy();

async function keepNode(): Promise<void> {
  await using cleanup = new AsyncDisposableStack();
  cleanup.defer(() => rm(spec.folder, { recursive: true, force: true }));
  const groups: string[] = [];
  for (const group of await groupsNamed(basename(spec.folder))) {
    groups.push(await createGroup(group, cleanup));
  }

  const init = [process.execPath, join(import.meta.dirname, "init.ts"), specFile];
  const node = spawn("unshare", [...NAMESPACES, "sh", "-c", FIRST_PROCESS, "sh", ...init, ...groups], {
    detached: true,
    stdio: ["pipe", "pipe", "inherit"],
  });
  const ended = once(node, "exit");
  node.stdout?.once("data", (ready) => {
    if (spec.egress) {
      cleanup.adopt(connectToHost(node), (slirp) => void slirp.stdin?.end());
    }
    process.stdout.on("error", () => {}).write(ready);
  });

  // Init exits when its own stdin closes, and the kernel then kills all that is in its PID namespace.
  const stop = () => node.stdin?.end();
  process.stdin.on("end", stop).resume();
  process.on("SIGTERM", stop);
  const [status] = await ended;
  process.exitCode = status ?? 1;
}

/** slirp4netns turns the namespace's packets into ordinary sockets, so the host needs no route or firewall rule. */
function connectToHost(node: ChildProcess): ChildProcess {
  const options = ["--configure", "--mtu=65520", "--exit-fd=3", "--netns-type=path"];
  const slirp = ["slirp4netns", ...options, `/proc/${node.pid}/ns/net`, EGRESS.device];
  return spawn("sh", ["-c", 'exec "$@" 3<&0', "sh", ...slirp], {
    detached: true,
    stdio: ["pipe", "ignore", "inherit"],
  });
}
