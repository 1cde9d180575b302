import { existsSync } from "node:fs";
import { mkdir, readdir, readFile, rmdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { sh } from "../../shell.ts";
import { waitFor } from "../../wait.ts";

const ROOT = "/sys/fs/cgroup";

/** The version 2 controllers whose files the kubelet writes. It does without the others. */
const CONTROLLERS = ["cpu", "cpuset", "memory", "pids"];

const isUnified = (root = ROOT) => existsSync(join(root, "cgroup.controllers"));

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

/** Throws if a version 2 hierarchy cannot give the cluster's group its controllers. */
export async function requireControllers(root = ROOT): Promise<void> {
  if (!isUnified(root)) {
    return;
  }
  const missing = await controllersMissingFrom(join(root, "cgroup.controllers"));
  if (missing.length > 0) {
    throw new Error(`the kubelet needs cgroup controllers that this system lacks: ${missing.join(", ")}`);
  }
  // Only the machine's own root, the one group without a type, can hand on controllers while it holds processes.
  if (existsSync(join(root, "cgroup.type")) && (await readFile(join(root, "cgroup.procs"), "utf8"))) {
    throw new Error("this is a container whose top cgroup holds processes, so it has no controllers to give to pods");
  }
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

/** Makes one of those groups, which `cleanup` removes again. Returns the group for the node's processes to join. */
export async function createGroup(group: string, cleanup: AsyncDisposableStack): Promise<string> {
  if (isUnified()) {
    await lendRootControllers(cleanup);
  }
  await mkdir(group);
  cleanup.defer(() => waitFor(`${group} to empty`, () => removeGroup(group), { seconds: 30, everyMs: 50 }));
  if (isUnified()) {
    // Once a child hands them on, neither systemd nor a cluster that is ending can turn them off at the root.
    await switchControllers(group, "+", CONTROLLERS);
    await mkdir(join(group, "node"));
    return join(group, "node");
  }
  // A version 1 cpuset starts with no CPUs, and refuses processes until it has some.
  for (const file of ["cpuset.cpus", "cpuset.mems"].filter((name) => existsSync(join(group, name)))) {
    await writeFile(join(group, file), await readFile(join(dirname(group), file)));
  }
  return group;
}

async function lendRootControllers(cleanup: AsyncDisposableStack): Promise<void> {
  for (const name of await controllersMissingFrom(join(ROOT, "cgroup.subtree_control"))) {
    await switchControllers(ROOT, "+", [name]);
    // The kernel refuses if another group has come to depend on it, and then it has to stay.
    cleanup.defer(() => switchControllers(ROOT, "-", [name]).catch(() => {}));
  }
}

async function removeGroup(group: string): Promise<void> {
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

/** A version 2 group either holds processes or hands controllers on, and the kubelet needs its root to do the latter. */
async function leaveRootGroup(): Promise<void> {
  const daemons = join(ROOT, "daemons");
  await mkdir(daemons);
  for (const pid of (await readFile(join(ROOT, "cgroup.procs"), "utf8")).trim().split("\n")) {
    await writeFile(join(daemons, "cgroup.procs"), pid);
  }
  await switchControllers(ROOT, "+", CONTROLLERS);
}

async function switchControllers(group: string, sign: "+" | "-", names: string[]): Promise<void> {
  await writeFile(join(group, "cgroup.subtree_control"), names.map((name) => sign + name).join(" "));
}

async function controllersMissingFrom(file: string): Promise<string[]> {
  const listed = (await readFile(file, "utf8")).split(/\s/);
  return CONTROLLERS.filter((name) => !listed.includes(name));
}
