import { mkdir, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { sh } from "../../shell.ts";
import { mountOwnGroups } from "./cgroups.ts";
import { EGRESS, NODE_ADDRESS, POD_RANGE, SERVICE_RANGE, STATE } from "./layout.ts";

/** Host-wide settings that the kubelet rewrites unless they already have these values. */
const KERNEL_SETTINGS = {
  "vm/overcommit_memory": 1,
  "vm/panic_on_oom": 0,
  "kernel/panic": 10,
  "kernel/panic_on_oops": 1,
  "kernel/keys/root_maxkeys": 1_000_000,
  "kernel/keys/root_maxbytes": 25_000_000,
};

/** Covers every place where Kubernetes writes without asking, so that the host sees none of it. */
export async function isolateFiles(): Promise<void> {
  await sh`mount --no-mtab -t tmpfs -o mode=755 tmpfs /run`;
  await sh`mount -t tmpfs tmpfs /var/log`;
  const [upper, work] = [join(STATE, "var-lib"), join(STATE, "var-lib-work")];
  await mkdir(upper, { recursive: true });
  await mkdir(work);
  // An overlay, because the checkout itself may be under /var/lib.
  await sh`mount -t overlay -o ${`lowerdir=/var/lib,upperdir=${upper},workdir=${work}`} overlay /var/lib`;
  await mkdir("/var/lib/kubelet", { recursive: true });
  await sh`mount -t tmpfs tmpfs /var/lib/kubelet`;

  for (const [setting, value] of Object.entries(KERNEL_SETTINGS)) {
    const file = join(STATE, basename(setting));
    await writeFile(file, `${value}\n`);
    await sh`mount --bind ${file} ${join("/proc/sys", setting)}`;
  }
  await mountOwnGroups();
  await sh`mount --make-rshared /`;
}

export async function createNetwork(egress: boolean): Promise<void> {
  await sh`ip link set lo up`;
  await sh`ip link add node0 up type bridge`;
  await sh`ip address add ${NODE_ADDRESS}/32 dev node0`;
  await sh`ip route add ${SERVICE_RANGE} dev node0`;
  await writeFile("/proc/sys/net/ipv4/ip_forward", "1");
  if (egress) {
    await sh`iptables -t nat -A POSTROUTING -s ${POD_RANGE} -o ${EGRESS.device} -j MASQUERADE`;
  }
}
