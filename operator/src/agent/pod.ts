import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import type { V1Container, V1PodSpec, V1Probe, V1Volume } from "@kubernetes/client-node";
import type { Agent } from "../api/agent.ts";
import type { Config } from "../config.ts";
import { SECRET } from "../kube/resource-types.ts";
import { type Credential, credentialsOf } from "./credentials.ts";
import { NAMES, PATHS, SETTINGS_FILE } from "./names.ts";

const USER_ID = 1000;
const MERGE_NIX_STORE = readFileSync(new URL("./merge-nix-store.sh", import.meta.url), "utf8");

interface Mount {
  volume: V1Volume;
  mountPath: string;
  readOnly?: boolean;
}

/** The agent's pod. It meets the `restricted` Pod Security Standard. */
export function podSpec(agent: Agent, config: Config): V1PodSpec {
  const { spec } = agent;
  const credentials = credentialsOf(agent);
  const mounts = mountsOf(agent, credentials);
  const bare = {
    image: spec.image ?? config.agentImage,
    securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: ["ALL"] } },
    // The other policy copies a failed container's log, with any secret in it, into the Pod, which the operator reads.
    terminationMessagePolicy: "File",
  };
  const equipped = {
    ...bare,
    workingDir: PATHS.home,
    env: environmentOf(agent),
    envFrom: credentials
      .filter(({ as }) => as === "env")
      .map(({ type, name }) => (type === SECRET ? { secretRef: { name } } : { configMapRef: { name } })),
    volumeMounts: mounts.map(({ volume, ...mount }) => ({ name: volume.name, ...mount })),
  };
  const mergeNixStore: V1Container = {
    name: "merge-nix-store",
    ...bare,
    command: ["sh", "-c", MERGE_NIX_STORE, "merge-nix-store", "/", "/mnt"].map(verbatim),
    volumeMounts: [{ name: NAMES.nixStore, mountPath: "/mnt/nix" }],
  };
  const setup = spec.setup.map(({ name, script }) => ({
    name: `setup-${name}`,
    ...equipped,
    command: ["sh", "-c", verbatim(script)],
  }));
  return {
    serviceAccountName: NAMES.runtime,
    // Services that the agent makes would otherwise add variables that can shadow its own.
    enableServiceLinks: false,
    imagePullSecrets: config.imagePullSecrets.map((name) => ({ name })),
    securityContext: {
      runAsNonRoot: true,
      runAsUser: USER_ID,
      runAsGroup: USER_ID,
      fsGroup: USER_ID,
      // The default would make every private file and store path group-writable at each start.
      fsGroupChangePolicy: "OnRootMismatch",
      seccompProfile: { type: "RuntimeDefault" },
    },
    initContainers: spec.workspace.nixStore ? [mergeNixStore, ...setup] : setup,
    containers: [{ name: "agent", ...equipped, readinessProbe: probeOf(agent) }],
    volumes: mounts.map(({ volume }) => volume),
  };
}

function environmentOf({ metadata, spec }: Agent) {
  return Object.entries({
    HOME: PATHS.home,
    AGENT_NAME: metadata.name,
    AGENT_PROFILE: spec.profile.agent,
    AGENT_HARNESS: spec.profile.harness,
    AGENT_ORGANIZATIONS: spec.memberships.map(({ organization }) => organization).join(","),
    AGENT_SETTINGS: `${PATHS.settings}/${SETTINGS_FILE}`,
  }).map(([name, value]) => ({ name, value: verbatim(value) }));
}

function mountsOf(agent: Agent, credentials: Credential[]): Mount[] {
  const claim = (name: string) => ({ name, persistentVolumeClaim: { claimName: name } });
  const settings = { name: NAMES.settings, configMap: { name: NAMES.settings } };
  const mounts = [
    { volume: claim(NAMES.workspace), mountPath: PATHS.home },
    ...(agent.spec.workspace.nixStore ? [{ volume: claim(NAMES.nixStore), mountPath: "/nix" }] : []),
    { volume: settings, mountPath: PATHS.settings, readOnly: true },
    ...credentials.filter(({ as }) => as === "volume").map(credentialMount),
  ];
  return [...new Map(mounts.map((mount) => [mount.mountPath, mount])).values()];
}

function credentialMount({ type, name }: Credential): Mount {
  const source = type === SECRET ? { secret: { secretName: name, defaultMode: 0o440 } } : { configMap: { name } };
  // An object's name may be longer than a volume's, and may have dots.
  const volume = { name: `${type.kind.toLowerCase()}-${hash("sha256", name).slice(0, 16)}`, ...source };
  return { volume, mountPath: `${PATHS.credentials}/${type.plural}/${name}`, readOnly: true };
}

function probeOf({ spec: { readinessProbe: probe } }: Agent): V1Probe | undefined {
  if (!probe) {
    return undefined;
  }
  const check = probe.port ? { httpGet: { port: probe.port, path: probe.path } } : { exec: { command: probe.command } };
  return { ...check, periodSeconds: 2, timeoutSeconds: 5, failureThreshold: 5 };
}

/** Keeps the kubelet from expanding `$(NAME)` and from turning `$$` into `$`. */
function verbatim(text: string): string {
  return text.replace(/\$(?=[$(])/g, "$$$$");
}
