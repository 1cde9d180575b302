import { generateKeyPairSync } from "node:crypto";
import {
  API_PORT,
  EGRESS,
  HOST_NAME,
  kubeconfigFor,
  NODE_ADDRESS,
  NODE_NAME,
  type NodeSpec,
  POD_RANGE,
  SERVICE_RANGE,
  STATE,
  sharedFiles,
} from "./layout.ts";

/** A program of the node. It runs in STATE, where its `files` are written first. */
export interface Daemon {
  program: string;
  args: string[];
  files?: Record<string, string>;
}

/** The API server signs its own certificate, and this file holds the authority as well. */
export const API_CERTIFICATE = `${STATE}/pki/apiserver.crt`;

const KUBECONFIG = `${STATE}/kubeconfig`;

export function etcd(): Daemon {
  return { program: "etcd", args: ["--data-dir=etcd", "--logger=zap"] };
}

export function apiServer({ token }: NodeSpec): Daemon {
  const { privateKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
  return {
    program: "kube-apiserver",
    files: {
      "tokens.csv": `${token},admin,admin,system:masters\n`,
      "service-account.key": privateKey.export({ type: "sec1", format: "pem" }).toString(),
      kubeconfig: kubeconfigFor(`https://127.0.0.1:${API_PORT}`, API_CERTIFICATE, token),
    },
    args: [
      "--etcd-servers=http://127.0.0.1:2379",
      "--cert-dir=pki",
      `--secure-port=${API_PORT}`,
      `--advertise-address=${NODE_ADDRESS}`,
      `--service-cluster-ip-range=${SERVICE_RANGE}`,
      "--token-auth-file=tokens.csv",
      "--authorization-mode=RBAC",
      "--service-account-issuer=https://kubernetes.default.svc",
      "--service-account-key-file=service-account.key",
      "--service-account-signing-key-file=service-account.key",
      "--kubelet-preferred-address-types=Hostname",
      // Lifting a new node's not-ready taint takes 5 s, and there is no other node to prefer.
      "--disable-admission-plugins=TaintNodesByCondition",
    ],
  };
}

export function containerd(spec: NodeSpec): Daemon {
  const config = `
    version = 2
    root = "${STATE}/containerd"
    imports = []
    disabled_plugins = ["io.containerd.internal.v1.opt", "io.containerd.snapshotter.v1.aufs"]
    [grpc]
    address = ${JSON.stringify(sharedFiles(spec.folder).containerdSocket)}
    uid = ${spec.uid}
    [plugins."io.containerd.grpc.v1.cri"]
    sandbox_image = "${spec.sandboxImage}"
    restrict_oom_score_adj = true
    # Its profile would be loaded into the host's kernel, and stay there.
    disable_apparmor = true
    [plugins."io.containerd.grpc.v1.cri".cni]
    bin_dir = ${JSON.stringify(spec.cniPlugins)}
    conf_dir = "${STATE}/cni"`;
  // Routed links, unlike a bridge, pass kube-proxy's rules without the br_netfilter module.
  const network = {
    cniVersion: "1.0.0",
    name: "pods",
    plugins: [{ type: "ptp", ipam: { type: "host-local", subnet: POD_RANGE, routes: [{ dst: "0.0.0.0/0" }] } }],
  };
  return {
    program: "containerd",
    args: ["--config=containerd.toml"],
    files: { "containerd.toml": config, "cni/pods.conflist": JSON.stringify(network) },
  };
}

/** The programs that need the API server to be up. */
export function apiClients(spec: NodeSpec): Daemon[] {
  const alone = [`--kubeconfig=${KUBECONFIG}`, "--leader-elect=false", "--secure-port=0"];
  return [
    {
      program: "kube-controller-manager",
      args: [
        ...alone,
        `--root-ca-file=${API_CERTIFICATE}`,
        "--controllers=*,-node-lifecycle-controller",
        "--pvclaimbinder-sync-period=1s",
        `--flex-volume-plugin-dir=${STATE}/volume-plugins`,
        "--kube-api-qps=200",
      ],
    },
    { program: "kube-scheduler", args: alone },
    {
      program: "kube-proxy",
      args: [
        `--kubeconfig=${KUBECONFIG}`,
        `--hostname-override=${NODE_NAME}`,
        `--cluster-cidr=${POD_RANGE}`,
        "--iptables-localhost-nodeports=false",
        "--oom-score-adj=0",
        // The size of the connection table is a host-wide setting.
        "--conntrack-max-per-core=0",
      ],
    },
    kubelet(spec),
    coreDns(spec),
  ];
}

function kubelet(spec: NodeSpec): Daemon {
  const config = {
    apiVersion: "kubelet.config.k8s.io/v1beta1",
    kind: "KubeletConfiguration",
    address: "127.0.0.1",
    authentication: { anonymous: { enabled: true }, webhook: { enabled: false } },
    authorization: { mode: "AlwaysAllow" },
    containerRuntimeEndpoint: `unix://${sharedFiles(spec.folder).containerdSocket}`,
    clusterDNS: [NODE_ADDRESS],
    clusterDomain: "cluster.local",
    resolvConf: "",
    volumePluginDir: `${STATE}/volume-plugins`,
    failSwapOn: false,
    oomScoreAdj: 0,
    // Imported images cannot be pulled again, so they must never be collected.
    imageGCHighThresholdPercent: 100,
    evictionHard: { "memory.available": "0%" },
  };
  return {
    program: "kubelet",
    files: { "kubelet.json": JSON.stringify(config) },
    args: [
      "--config=kubelet.json",
      `--kubeconfig=${KUBECONFIG}`,
      `--hostname-override=${NODE_NAME}`,
      `--node-ip=${NODE_ADDRESS}`,
    ],
  };
}

function coreDns({ egress }: NodeSpec): Daemon {
  const outside = `
    . {
      bind ${NODE_ADDRESS}
      forward . ${EGRESS.resolver}
    }
    ${HOST_NAME} {
      bind ${NODE_ADDRESS}
      hosts /dev/null {
        ${EGRESS.host} ${HOST_NAME}
      }
    }`;
  const cluster = `
    cluster.local {
      bind ${NODE_ADDRESS}
      kubernetes {
        kubeconfig ${KUBECONFIG} postroom-local
      }
    }`;
  return { program: "coredns", args: ["-conf=Corefile"], files: { Corefile: egress ? cluster + outside : cluster } };
}
