import type { V1PersistentVolumeClaim } from "@kubernetes/client-node";
import type { Quantity } from "../api/quantity.ts";
import { met, type Outcome, unmet } from "../conditions.ts";
import type { Child } from "../kube/child.ts";
import { labelled, NAMES, owned } from "./names.ts";
import type { Pass } from "./pass.ts";

const RBAC_GROUP = "rbac.authorization.k8s.io";

/** Makes the namespace's bounds, then the agent's rights and volumes within them. */
export async function ensureWorkspace(pass: Pass): Promise<Outcome> {
  const { agent, namespace } = pass;
  const { children } = pass.cluster;
  const { workspace, network } = agent.spec;
  const metadata = labelled(agent);

  const quota = { metadata, spec: workspace.resourceQuota };
  const limitRange = { metadata, spec: { limits: [{ type: "Container", ...workspace.limitRange.container }] } };
  // An empty list rather than none, so that the operator owns the field and takes out rules that others add.
  const policy = { metadata, spec: { podSelector: {}, policyTypes: ["Ingress"], ingress: network?.ingress ?? [] } };
  await children.quota.ensure(namespace, quota);
  await children.limitRange.ensure(namespace, limitRange);
  await children.networkPolicy.ensure(namespace, policy);

  await ensureOperatorBinding(pass);
  await children.serviceAccount.ensure(namespace, { metadata: owned(agent) });
  await children.adminBinding.ensureOrReplace(namespace, binding(pass, "admin", namespace, NAMES.runtime));

  const claims = [await ensureClaim(pass, children.volume, workspace.volume.size)];
  if (workspace.nixStore) {
    claims.push(await ensureClaim(pass, children.nixStore, workspace.nixStore.size));
  }
  const doomed = claims.find((claim) => claim.metadata?.deletionTimestamp)?.metadata?.name;
  if (doomed) {
    return unmet("VolumeTerminating", `Claim ${doomed} is being deleted. An empty one follows once no pod uses it.`);
  }
  return met("Ready", "The quota, limits, network policy, rights and volume claims exist.");
}

/** Gives the operator the rights that it needs in this namespace and has nowhere else, such as watching Secrets. */
export async function ensureOperatorBinding(pass: Pass): Promise<void> {
  const { workspaceRole, namespace, name } = pass.config;
  await pass.cluster.children.operatorBinding.ensureOrReplace(
    pass.namespace,
    binding(pass, workspaceRole, namespace, name),
  );
}

function binding({ agent }: Pass, clusterRole: string, namespace: string, serviceAccount: string) {
  return {
    metadata: owned(agent),
    roleRef: { apiGroup: RBAC_GROUP, kind: "ClusterRole", name: clusterRole },
    subjects: [{ kind: "ServiceAccount", namespace, name: serviceAccount }],
  };
}

function ensureClaim({ agent, namespace }: Pass, child: Child<V1PersistentVolumeClaim>, size: Quantity) {
  // A claim's class cannot be removed, so it stays when the spec stops naming it.
  const storageClassName = agent.spec.workspace.volume.storageClassName ?? child.get(namespace)?.spec?.storageClassName;
  const spec = { accessModes: ["ReadWriteOnce"], storageClassName, resources: { requests: { storage: size } } };
  const claim = { metadata: labelled(agent), spec };
  return child.ensure(namespace, claim);
}
