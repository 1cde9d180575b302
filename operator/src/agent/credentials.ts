import type { Agent } from "../api/agent.ts";
import { met, type Outcome, unmet } from "../conditions.ts";
import { onceAuthorized, unless } from "../kube/client.ts";
import { NAMES_ONLY, type Table } from "../kube/names-only.ts";
import { CONFIG_MAP, pathOf, type ResourceType, SECRET } from "../kube/resource-types.ts";
import type { Pass } from "./pass.ts";

export interface Credential {
  type: ResourceType;
  name: string;
  as: "env" | "volume";
}

export function credentialsOf(agent: Agent): Credential[] {
  return agent.spec.credentials.flatMap(({ secret, configMap, as }) => [
    ...(secret ? [{ type: SECRET, name: secret, as }] : []),
    ...(configMap ? [{ type: CONFIG_MAP, name: configMap, as }] : []),
  ]);
}

/** Waits for each referenced Secret and ConfigMap, learning no more of it than its version. */
export async function awaitCredentials(pass: Pass): Promise<Outcome> {
  const { agent, namespace, cluster } = pass;
  const credentials = credentialsOf(agent);
  const missing = new Set<string>();
  for (const { type, name, as } of credentials) {
    const path = pathOf(type, { namespace, name });
    const table = await unless(
      404,
      onceAuthorized(() => cluster.client.get<Table>(path, NAMES_ONLY)),
    );
    if (!table) {
      missing.add(`${type.kind} "${name}"`);
    } else if (as === "env") {
      pass.startInputs.push(table.metadata.resourceVersion);
    }
  }
  pass.credentialWatches.follow(namespace, credentials);
  if (missing.size > 0) {
    return unmet("CredentialsMissing", `Waiting for ${[...missing].join(", ")} in namespace ${namespace}.`);
  }
  return met("Ready", "Every referenced Secret and ConfigMap exists.");
}
