import { NODE_NAME, VOLUMES } from "./layout.ts";

/** The node has no provisioner, so its default class hands out volumes that are made in advance. */
export function storageObjects(): object[] {
  const storageClass = {
    apiVersion: "storage.k8s.io/v1",
    kind: "StorageClass",
    metadata: { name: "local", annotations: { "storageclass.kubernetes.io/is-default-class": "true" } },
    provisioner: "kubernetes.io/no-provisioner",
  };
  const onThisNode = { matchExpressions: [{ key: "kubernetes.io/hostname", operator: "In", values: [NODE_NAME] }] };
  const volumes = VOLUMES.map((path, index) => ({
    apiVersion: "v1",
    kind: "PersistentVolume",
    metadata: { name: `local-${index}` },
    spec: {
      storageClassName: storageClass.metadata.name,
      capacity: { storage: "100Gi" },
      accessModes: ["ReadWriteOnce"],
      local: { path },
      nodeAffinity: { required: { nodeSelectorTerms: [onThisNode] } },
    },
  }));
  return [storageClass, ...volumes];
}
