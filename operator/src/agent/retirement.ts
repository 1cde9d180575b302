import type { V1Namespace } from "@kubernetes/client-node";
import { onceAuthorized, unless } from "../kube/client.ts";
import { NAMES_ONLY, type Table } from "../kube/names-only.ts";
import * as types from "../kube/resource-types.ts";
import * as manifests from "./manifests.ts";
import { NAMES } from "./names.ts";
import { isOurs } from "./namespace.ts";
import type { Pass } from "./pass.ts";

/** Whatever can keep a pod running, makers before what they make. */
const WORKLOADS = [
  types.DEPLOYMENT,
  types.STATEFUL_SET,
  types.DAEMON_SET,
  types.CRON_JOB,
  types.JOB,
  types.REPLICA_SET,
  types.REPLICATION_CONTROLLER,
  types.POD,
];

/**
 * Stops a deleted Agent and takes its rights, then deletes or keeps its namespace. Returns whether that is done.
 * It waits for the pods, or an Agent made again at once would share the volume with its former self.
 */
export async function retire(pass: Pass): Promise<boolean> {
  const { agent, namespace, cluster } = pass;
  const path = types.pathOf(types.NAMESPACE, { name: namespace });
  const live = await unless(404, cluster.client.get<V1Namespace>(path));
  if (!isOurs(pass, live) || live?.metadata?.deletionTimestamp) {
    return true;
  }

  await cluster.children.operatorBinding.ensureOrReplace(namespace, manifests.operatorBinding(agent, pass.config));
  // As its namespace's admin, the agent may have bound roles and started workloads of its own.
  await deleteAll(pass, types.ROLE_BINDING, `metadata.name!=${NAMES.operatorBinding}`);
  await cluster.children.serviceAccount.delete(namespace);
  for (const type of WORKLOADS) {
    await deleteAll(pass, type);
  }
  const pods = await cluster.client.get<Table>(types.pathOf(types.POD, { namespace }), NAMES_ONLY);
  if (pods.rows?.length) {
    return false;
  }

  await cluster.children.operatorBinding.delete(namespace);
  if (agent.spec.deletionPolicy === "Delete") {
    await cluster.client.delete(path, { body: { preconditions: { uid: live?.metadata?.uid } } });
  }
  return true;
}

function deleteAll({ cluster, namespace }: Pass, type: types.ResourceType, fieldSelector = "") {
  const options = { query: { fieldSelector }, body: { propagationPolicy: "Background" } };
  return onceAuthorized(() => cluster.client.delete(types.pathOf(type, { namespace }), options));
}
