import { provideFromConda } from "./conda.ts";
import { provideFromDebian } from "./debian.ts";

/** Puts etcd, the Kubernetes control plane, kubectl and Helm on PATH. */
export async function provideControlPlane(): Promise<void> {
  await provideFromConda("kubernetes-server", ["kubernetes-server=1.34.3"]);
  await provideKubernetesClients();
  await provideFromDebian("etcd", { packages: ["etcd-server"], programs: { etcd: "usr/bin/etcd" } });
}

/** Puts kubectl and Helm on PATH. */
export async function provideKubernetesClients(): Promise<void> {
  await provideFromConda("kubernetes-clients", ["kubernetes-client=1.34.3", "kubernetes-helm=4.2.0"]);
}
