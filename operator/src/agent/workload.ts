import type { V1ContainerStatus, V1Pod, V1PodList } from "@kubernetes/client-node";
import { met, type Outcome, unmet } from "../conditions.ts";
import { onceAuthorized } from "../kube/client.ts";
import { POD, pathOf } from "../kube/resource-types.ts";
import * as manifests from "./manifests.ts";
import { NAME_LABEL, NAMES } from "./names.ts";
import { isOurs } from "./namespace.ts";
import type { Pass } from "./pass.ts";

/** The operator may not watch pods across the cluster, so it looks again at one that is not ready. */
const POD_CHECK_MS = 5000;
const STARTING = unmet("Starting", "Waiting for the pod to become ready.");

/** Makes the Deployment, and says how its pod is doing. */
export async function ensureWorkload(pass: Pass): Promise<Outcome> {
  const { agent, namespace, cluster, config } = pass;
  const desired = manifests.deployment(agent, config, pass.startInputs);
  const { metadata, status = {} } = await cluster.children.deployment.ensureOrReplace(namespace, desired);

  if (agent.spec.suspend) {
    return unmet("Suspended", "spec.suspend is set.");
  }
  if (status.observedGeneration !== metadata?.generation) {
    return STARTING;
  }
  if (status.replicas === 1 && status.updatedReplicas === 1 && status.availableReplicas === 1) {
    return met("Running", "The pod is ready.");
  }
  const refusal = status.conditions?.find(({ type, status }) => type === "ReplicaFailure" && status === "True");
  if (refusal) {
    return unmet("PodRefused", refusal.message ?? "The pod could not be created.");
  }
  if (!status.updatedReplicas) {
    return STARTING;
  }
  pass.againInMs = POD_CHECK_MS;
  const query = { labelSelector: `${NAME_LABEL}=${NAMES.runtime}` };
  const pods = await onceAuthorized(() => cluster.client.get<V1PodList>(pathOf(POD, { namespace }), { query }));
  return pods.items.map(troubleOf).find(Boolean) ?? STARTING;
}

/** Stops a suspended Agent's pod even when an earlier step keeps `ensureWorkload` from running. */
export async function stopIfSuspended(pass: Pass): Promise<void> {
  const { agent, namespace, cluster } = pass;
  const { deployment } = cluster.children;
  if (
    agent.spec.suspend &&
    deployment.get(namespace)?.spec?.replicas &&
    isOurs(pass, cluster.namespaces.get(namespace))
  ) {
    await deployment.merge(namespace, { spec: { replicas: 0 } });
  }
}

function troubleOf({ metadata, status }: V1Pod): Outcome | undefined {
  if (metadata?.deletionTimestamp) {
    return undefined;
  }
  const unschedulable = status?.conditions?.find(({ reason }) => reason === "Unschedulable");
  if (unschedulable) {
    return unmet("Unschedulable", unschedulable.message ?? "No node can run the pod.");
  }
  const containers = [...(status?.initContainerStatuses ?? []), ...(status?.containerStatuses ?? [])];
  return containers
    .filter(({ ready }) => !ready)
    .map((container) => containerTrouble(container, metadata?.namespace))
    .find(Boolean);
}

/** Repeats nothing that the container wrote: its last words may hold a secret, and Agents are read cluster-wide. */
function containerTrouble(
  { name, image, state, lastState }: V1ContainerStatus,
  namespace?: string,
): Outcome | undefined {
  const waiting = state?.waiting?.reason ?? "";
  if (waiting.includes("Image")) {
    return unmet("ImageUnavailable", `Image ${image} cannot be pulled.`);
  }
  if (waiting.endsWith("Error")) {
    return unmet("ContainerFailed", `Container ${name} cannot start: ${waiting}.`);
  }
  const ended = state?.terminated ?? lastState?.terminated;
  if (ended) {
    const logs = `kubectl logs -n ${namespace} deploy/${NAMES.runtime} -c ${name}`;
    return unmet(
      "ContainerFailed",
      `Container ${name} ended with status ${ended.exitCode} (${ended.reason}). See: ${logs}`,
    );
  }
  return undefined;
}
