import type { V1Namespace } from "@kubernetes/client-node";
import { met, type Outcome, unmet } from "../conditions.ts";
import { unless } from "../kube/client.ts";
import { NAMESPACE, pathOf } from "../kube/resource-types.ts";
import * as manifests from "./manifests.ts";
import { AGENT_LABEL } from "./names.ts";
import type { Pass } from "./pass.ts";

/** Makes the agent's namespace, or takes up the one that an earlier Agent of this name left. */
export async function ensureNamespace(pass: Pass): Promise<Outcome> {
  const { agent, namespace: name, cluster, config } = pass;
  const { client, namespaces } = cluster;
  const path = pathOf(NAMESPACE, { name });
  const manifest = manifests.namespace(agent, config);
  const { labels } = manifest.metadata;

  // Created rather than applied: applying would adopt a namespace that someone made a moment ago.
  const live =
    namespaces.get(name) ??
    namespaces.wrote(
      (await unless(409, client.create<V1Namespace>(pathOf(NAMESPACE), manifest))) ??
        (await client.get<V1Namespace>(path)),
    );
  if (!isOurs(pass, live)) {
    const message = `Namespace ${name} exists and the operator did not make it. Delete it, or give the Agent another name.`;
    return unmet("NamespaceNotOwned", message);
  }
  if (live.metadata?.deletionTimestamp) {
    return unmet("NamespaceTerminating", `Namespace ${name} is being deleted. It will be made again once it is gone.`);
  }
  if (Object.entries(labels).some(([key, value]) => live.metadata?.labels?.[key] !== value)) {
    namespaces.wrote(await client.merge(path, { metadata: { uid: live.metadata?.uid, labels } }));
  }
  return met("Ready", `Namespace ${name} exists.`);
}

export function isOurs({ agent }: Pass, namespace: V1Namespace | undefined): boolean {
  return namespace?.metadata?.labels?.[AGENT_LABEL] === agent.metadata.name;
}
