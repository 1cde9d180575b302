import { existsSync } from "node:fs";
import { totalmem } from "node:os";
import { causeOf } from "../../cause.ts";
import { asRoot } from "../../root.ts";
import { sh } from "../../shell.ts";
import { requireControllers } from "./cgroups.ts";

/** The node's programs take about 1 GiB, and its images, held in memory, up to 2 more. */
const MEMORY_NEEDED = 3.5 * 2 ** 30;

export const ROOT_PURPOSE = "build images and run a Kubernetes node in private namespaces";

/** Throws at once, before anything is downloaded, if the local cluster cannot run here. */
export async function requireLocalCluster(egress: boolean): Promise<void> {
  try {
    await checkHost(egress);
  } catch (error) {
    throw new Error(
      `the local cluster cannot run here: ${causeOf(error)}\n` +
        "Use a cluster you already have, with `./dev demo --cluster kubeconfig --context NAME --registry HOST`, " +
        "or run the agent without one, with `./dev sandbox`.",
    );
  }
}

async function checkHost(egress: boolean): Promise<void> {
  if (!existsSync("/etc/debian_version")) {
    throw new Error("it takes its programs from Debian, and this system is not Debian");
  }
  if (totalmem() < MEMORY_NEEDED) {
    throw new Error("it needs 4 GiB of memory");
  }
  if (egress && !existsSync("/dev/net/tun")) {
    throw new Error("pods reach a model provider through /dev/net/tun, which is missing; try --model scripted");
  }
  await requireControllers();
  const cgroupsWritable =
    'test -w /sys/fs/cgroup/cgroup.procs -o -w /sys/fs/cgroup/memory || echo "cgroups are read-only"';
  const namespaces = ["--net", "--mount", "--pid", "--cgroup", "--fork", "--mount-proc"];
  const complaint = await sh`${asRoot(ROOT_PURPOSE)} unshare ${namespaces} sh -c ${cgroupsWritable}`;
  if (complaint.stdout) {
    throw new Error(complaint.stdout.trim());
  }
}
