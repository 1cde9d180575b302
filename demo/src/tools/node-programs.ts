import { provideFromConda } from "./conda.ts";
import { provideControlPlane } from "./control-plane.ts";
import { provideFromDebian } from "./debian.ts";

/** Puts everything that the local cluster runs on PATH. Returns the folder of the CNI plugins. */
export async function provideNodePrograms(): Promise<{ cniPlugins: string }> {
  await provideControlPlane();
  const conda = await provideFromConda("kubernetes-node", [
    "kubernetes-node=1.34.3",
    "runc=1.4.1",
    "cni-plugins=1.3.0",
    "coredns=1.8.4",
  ]);
  await provideFromDebian("containerd", {
    packages: ["containerd", "iproute2", "slirp4netns"],
    programs: {
      containerd: "usr/bin/containerd",
      "containerd-shim-runc-v2": "usr/bin/containerd-shim-runc-v2",
      ctr: "usr/bin/ctr",
      ip: "bin/ip",
      slirp4netns: "usr/bin/slirp4netns",
    },
  });
  // One program answers to all these names, and finds its extensions through XTABLES_LIBDIR.
  const iptables = ["iptables", "ip6tables"].flatMap((family) =>
    ["", "-save", "-restore"].map((verb) => [`${family}${verb}`, `usr/sbin/${family}-nft${verb}`]),
  );
  await provideFromDebian("iptables", {
    packages: ["iptables"],
    programs: Object.fromEntries(iptables),
    env: { XTABLES_LIBDIR: "$(echo $root/usr/lib/*-linux-gnu/xtables)" },
  });
  return { cniPlugins: `${conda}/lib/cni` };
}
