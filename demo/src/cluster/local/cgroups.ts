import { existsSync } from "node:fs";
import { mkdir, readdir, readFile, rmdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { sh } from "../../shell.ts";

const ROOT = "/sys/fs/cgroup";
const CONTROLLERS = ["cpu", "cpuset", "memory", "pids"];

const isUnified = () => existsSync(join(ROOT, "cgroup.controllers"));

interface Hierarchy {
  /** As `mount -o` takes them. Empty for cgroup v2. */
  controllers: string;
  mountPoint: string;
  /** This process's group. */
  current: string;
}

async function hierarchies(): Promise<Hierarchy[]> {
  const lines = (await readFile("/proc/self/cgroup", "utf8")).trim().split("\n");
  return lines.flatMap((line) => {
    const [, controllers = "", current = "/"] = line.split(":");
    const mountPoint = isUnified() ? ROOT : join(ROOT, controllers.replace("name=", "") || "unified");
    return existsSync(join(mountPoint, "cgroup.procs")) ? [{ controllers, mountPoint, current }] : [];
  });
}

/** Where the cluster's group goes in each hierarchy. The kubelet takes it for the root, so clusters never meet. */
export async function groupsNamed(name: string): Promise<string[]> {
  // Version 2 gives no controllers to the children of a group that holds processes, as ours does.
  if (isUnified()) {
    return [join(ROOT, name)];
  }
  return (await hierarchies()).map(({ mountPoint, current }) => {
    // In a container, the mount already starts at the container's group.
    const parent = existsSync(join(mountPoint, current)) ? current : "/";
    return join(mountPoint, parent, name);
  });
}

export async function createGroup(group: string): Promise<void> {
  await mkdir(group);
  if (isUnified()) {
    await delegateControllers(ROOT);
    return;
  }
  // A version 1 cpuset starts with no CPUs, and refuses processes until it has some.
  for (const file of ["cpuset.cpus", "cpuset.mems"].filter((name) => existsSync(join(group, name)))) {
    await writeFile(join(group, file), await readFile(join(dirname(group), file)));
  }
}

export async function removeGroup(group: string): Promise<void> {
  if (!existsSync(group)) {
    return;
  }
  for (const entry of await readdir(group, { withFileTypes: true })) {
    if (entry.isDirectory()) {
      await removeGroup(join(group, entry.name));
    }
  }
  await rmdir(group);
}

/** Inside the cgroup namespace: replaces the host's view of the hierarchies by one that starts at our group. */
export async function mountOwnGroups(): Promise<void> {
  const unified = isUnified();
  const mounted = await hierarchies();
  await sh`umount --recursive --lazy ${ROOT}`;
  if (unified) {
    await sh`mount -t cgroup2 cgroup2 ${ROOT}`;
    await leaveRootGroup();
    return;
  }
  await sh`mount -t tmpfs tmpfs ${ROOT}`;
  for (const { controllers, mountPoint } of mounted) {
    const type = controllers ? ["-t", "cgroup", "-o", controllers] : ["-t", "cgroup2"];
    await mkdir(mountPoint);
    await sh`mount ${type} cgroup ${mountPoint}`;
  }
}

async function leaveRootGroup(): Promise<void> {
  const daemons = join(ROOT, "daemons");
  await mkdir(daemons);
  for (const pid of (await readFile(join(ROOT, "cgroup.procs"), "utf8")).trim().split("\n")) {
    await writeFile(join(daemons, "cgroup.procs"), pid);
  }
  await delegateControllers(ROOT);
}

async function delegateControllers(group: string): Promise<void> {
  await writeFile(join(group, "cgroup.subtree_control"), CONTROLLERS.map((name) => `+${name}`).join(" "));
}
