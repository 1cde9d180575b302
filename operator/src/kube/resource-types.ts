import { API_VERSION } from "../api/group.ts";

export interface ResourceType {
  apiVersion: string;
  kind: string;
  plural: string;
}

function resourceType(apiVersion: string, kind: string, plural = `${kind.toLowerCase()}s`): ResourceType {
  return { apiVersion, kind, plural };
}

export const AGENT = resourceType(API_VERSION, "Agent");
export const ORGANIZATION = resourceType(API_VERSION, "Organization");

export const CLAIM = resourceType("v1", "PersistentVolumeClaim");
export const CONFIG_MAP = resourceType("v1", "ConfigMap");
export const CRON_JOB = resourceType("batch/v1", "CronJob");
export const DAEMON_SET = resourceType("apps/v1", "DaemonSet");
export const DEPLOYMENT = resourceType("apps/v1", "Deployment");
export const EVENT = resourceType("v1", "Event");
export const JOB = resourceType("batch/v1", "Job");
export const LEASE = resourceType("coordination.k8s.io/v1", "Lease");
export const LIMIT_RANGE = resourceType("v1", "LimitRange");
export const NAMESPACE = resourceType("v1", "Namespace");
export const NETWORK_POLICY = resourceType("networking.k8s.io/v1", "NetworkPolicy", "networkpolicies");
export const POD = resourceType("v1", "Pod");
export const REPLICA_SET = resourceType("apps/v1", "ReplicaSet");
export const REPLICATION_CONTROLLER = resourceType("v1", "ReplicationController");
export const RESOURCE_QUOTA = resourceType("v1", "ResourceQuota");
export const ROLE_BINDING = resourceType("rbac.authorization.k8s.io/v1", "RoleBinding");
export const SECRET = resourceType("v1", "Secret");
export const SERVICE_ACCOUNT = resourceType("v1", "ServiceAccount");
export const STATEFUL_SET = resourceType("apps/v1", "StatefulSet");

/** The URL path of one object or, without a name, of a collection. */
export function pathOf(type: ResourceType, { namespace, name }: { namespace?: string; name?: string } = {}): string {
  const root = type.apiVersion.includes("/") ? "/apis" : "/api";
  return [root, type.apiVersion, namespace && `namespaces/${namespace}`, type.plural, name].filter(Boolean).join("/");
}
