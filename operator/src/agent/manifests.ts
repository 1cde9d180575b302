import { hash } from "node:crypto";
import type { V1Deployment } from "@kubernetes/client-node";
import { type Agent, namespaceOf } from "../api/agent.ts";
import { GROUP } from "../api/group.ts";
import type { Quantity } from "../api/quantity.ts";
import type { Config } from "../config.ts";
import { AGENT_LABEL, labelled, NAME_LABEL, NAMES, owned, SETTINGS_FILE } from "./names.ts";
import { podSpec } from "./pod.ts";

export function namespace(agent: Agent, config: Config) {
  const labels = { ...labelled(agent).labels, "pod-security.kubernetes.io/enforce": config.podSecurity };
  return { metadata: { name: namespaceOf(agent.metadata.name), labels } };
}

export function quota(agent: Agent) {
  return { metadata: labelled(agent), spec: agent.spec.workspace.resourceQuota };
}

export function limitRange(agent: Agent) {
  const limits = [{ type: "Container", ...agent.spec.workspace.limitRange.container }];
  return { metadata: labelled(agent), spec: { limits } };
}

export function networkPolicy(agent: Agent) {
  // An empty list rather than none, so that the operator owns the field and takes out rules that others add.
  const ingress = agent.spec.network?.ingress ?? [];
  return { metadata: labelled(agent), spec: { podSelector: {}, policyTypes: ["Ingress"], ingress } };
}

export function serviceAccount(agent: Agent) {
  return { metadata: owned(agent) };
}

export function adminBinding(agent: Agent) {
  return binding(agent, "admin", namespaceOf(agent.metadata.name), NAMES.runtime);
}

/** Gives the operator the rights that it needs in this namespace and has nowhere else, such as watching Secrets. */
export function operatorBinding(agent: Agent, config: Config) {
  return binding(agent, config.workspaceRole, config.namespace, config.name);
}

export function claim(agent: Agent, size: Quantity, currentClass?: string) {
  // A claim's class cannot be removed, so it stays when the spec stops naming it.
  const storageClassName = agent.spec.workspace.volume.storageClassName ?? currentClass;
  const spec = { accessModes: ["ReadWriteOnce"], storageClassName, resources: { requests: { storage: size } } };
  return { metadata: labelled(agent), spec };
}

export function settings(agent: Agent, text: string) {
  return { metadata: labelled(agent), data: { [SETTINGS_FILE]: text } };
}

export function deployment(agent: Agent, config: Config, startInputs: string[]): V1Deployment {
  const labels = { [NAME_LABEL]: NAMES.runtime, [AGENT_LABEL]: agent.metadata.name };
  const annotations = { [`${GROUP}/start-inputs`]: hash("sha256", JSON.stringify(startInputs)) };
  return {
    metadata: owned(agent),
    spec: {
      replicas: agent.spec.suspend ? 0 : 1,
      // Two pods must never share the volume, not even during a rollout.
      strategy: { type: "Recreate" },
      paused: false,
      revisionHistoryLimit: 2,
      selector: { matchLabels: labels },
      template: { metadata: { labels, annotations }, spec: podSpec(agent, config) },
    },
  };
}

function binding(agent: Agent, clusterRole: string, accountNamespace: string, account: string) {
  return {
    metadata: owned(agent),
    roleRef: { apiGroup: "rbac.authorization.k8s.io", kind: "ClusterRole", name: clusterRole },
    subjects: [{ kind: "ServiceAccount", namespace: accountNamespace, name: account }],
  };
}
