import { join } from "node:path";

/** What the harness tells the privileged side. */
export interface NodeSpec {
  /** A private folder of the user's, seen from both sides. It holds the sockets, the logs and the kubeconfig. */
  folder: string;
  uid: number;
  token: string;
  cniPlugins: string;
  sandboxImage: string;
  /** Whether pods can open connections to the host and beyond. */
  egress: boolean;
  hostPorts: number[];
}

export function sharedFiles(folder: string) {
  return {
    spec: join(folder, "spec.json"),
    apiSocket: join(folder, "api.sock"),
    containerdSocket: join(folder, "containerd.sock"),
    hostSocket: (port: number) => join(folder, `host-${port}.sock`),
    certificate: join(folder, "api.crt"),
    kubeconfig: join(folder, "kubeconfig"),
    logs: join(folder, "logs"),
  };
}

/** Memory-backed, and seen only inside the namespaces. All of the cluster's state vanishes with them. */
export const STATE = "/run/postroom";

/** The kubelet listens on loopback, out of the pods' reach, and the API server finds it by the node's name. */
export const NODE_NAME = "localhost";

// These exist only inside the cluster's network namespace, so every cluster can use the same ones.
export const NODE_ADDRESS = "10.243.0.1";
export const POD_RANGE = "10.244.0.0/24";
export const SERVICE_RANGE = "10.96.0.0/24";
export const API_PORT = 6443;

/** slirp4netns's device, and its fixed addresses for the host's loopback and the host's resolver. */
export const EGRESS = { device: "tap0", host: "10.0.2.2", resolver: "10.0.2.3" };

/** The name by which pods reach the host's loopback, when egress is on. */
export const HOST_NAME = "host.postroom.internal";

export const VOLUMES = Array.from({ length: 16 }, (_, index) => `${STATE}/volumes/${index}`);

export function kubeconfigFor(server: string, certificate: string, token: string): string {
  const name = "postroom-local";
  return JSON.stringify({
    apiVersion: "v1",
    kind: "Config",
    "current-context": name,
    contexts: [{ name, context: { cluster: name, user: name } }],
    clusters: [
      { name, cluster: { server, "certificate-authority": certificate, "tls-server-name": "kubernetes.default.svc" } },
    ],
    users: [{ name, user: { token } }],
  });
}
