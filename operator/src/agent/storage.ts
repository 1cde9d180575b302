import type { V1PersistentVolumeClaim } from "@kubernetes/client-node";
import type { Workspace } from "../api/agent.ts";
import { amount, formatBytes, type Quantity } from "../api/quantity.ts";
import { type Outcome, unmet } from "../conditions.ts";

export type Claims = Partial<Record<"volume" | "nixStore", V1PersistentVolumeClaim>>;

interface Volume {
  field: string;
  size: Quantity;
  storageClass: string | undefined;
  claim: V1PersistentVolumeClaim | undefined;
}

/** Says why the volumes cannot be made as asked, given the claims that already exist. */
export function checkStorage(workspace: Workspace, claims: Claims): Outcome | undefined {
  const volumes: Volume[] = [];
  for (const field of ["volume", "nixStore"] as const) {
    const claim = claims[field];
    // A claim outlives the field that asked for it, and still counts against the quota.
    const size = workspace[field]?.size ?? claim?.spec?.resources?.requests?.storage;
    if (size !== undefined) {
      const storageClass = workspace.volume.storageClassName ?? claim?.spec?.storageClassName;
      volumes.push({ field: workspace[field] ? field : `${field}, kept`, size, storageClass, claim });
    }
  }
  return volumes.map(checkChange).find(Boolean) ?? checkBudget(volumes, workspace.resourceQuota.hard);
}

function checkChange({ field, size, storageClass, claim }: Volume): Outcome | undefined {
  if (!(amount(size) >= 1)) {
    return unmet("InvalidSize", `workspace.${field}.size is ${size}, which is less than one byte.`);
  }
  const current = claim?.spec?.resources?.requests?.storage;
  if (current && amount(size) < amount(current)) {
    const message = `workspace.${field}.size is ${size}, but its claim has ${current} and cannot shrink. Ask for ${current} or more.`;
    return unmet("VolumeShrinkRefused", message);
  }
  const currentClass = claim?.spec?.storageClassName;
  if (currentClass !== undefined && storageClass !== currentClass) {
    const message = `workspace.volume.storageClassName is "${storageClass}", but claim ${claim?.metadata?.name} has "${currentClass}", which cannot change.`;
    return unmet("StorageClassChangeRefused", message);
  }
  return undefined;
}

function checkBudget(volumes: Volume[], hard: Record<string, Quantity>): Outcome | undefined {
  const problems: string[] = [];
  for (const [key, limit] of Object.entries(hard)) {
    const [, storageClass, resource] = /^(?:(.+)\.storageclass\.storage\.k8s\.io\/|count\/)?(.+)$/.exec(key) ?? [];
    const counted = volumes.filter((volume) => storageClass === undefined || volume.storageClass === storageClass);
    const bytes = counted.reduce((sum, volume) => sum + amount(volume.size), 0);
    if (resource === "requests.storage" && bytes > amount(limit)) {
      const terms = counted.map(({ field, size }) => `${size} (${field})`).join(" + ");
      problems.push(`The volumes need ${terms} = ${formatBytes(bytes)}, but the quota's ${key} is ${limit}.`);
    }
    if (resource === "persistentvolumeclaims" && counted.length > amount(limit)) {
      const terms = counted.map(({ field }) => `1 (${field})`).join(" + ");
      problems.push(`The claims number ${terms} = ${counted.length}, but the quota's ${key} is ${limit}.`);
    }
  }
  return problems.length > 0 ? unmet("StorageExceedsQuota", problems.join(" ")) : undefined;
}
