import type { V1ObjectMeta } from "@kubernetes/client-node";
import type { Agent } from "../api/agent.ts";
import { API_VERSION, GROUP } from "../api/group.ts";

export const NAMES = {
  runtime: "agent-runtime",
  adminBinding: "agent-runtime-admin",
  operatorBinding: "agent-operator",
  workspace: "agent-workspace",
  limitRange: "agent-workspace-defaults",
  networkPolicy: "agent-inbound",
  nixStore: "agent-nix-store",
  settings: "outfitter-settings",
} as const;

export const PATHS = {
  home: "/workspace",
  settings: "/etc/agent/outfitter",
  credentials: "/var/run/agent",
} as const;

export const SETTINGS_FILE = "settings.yml";

export const NAME_LABEL = "app.kubernetes.io/name";
export const AGENT_LABEL = `${GROUP}/agent`;

/** Metadata for what outlives its Agent. */
export function labelled(agent: Agent): V1ObjectMeta {
  return { labels: { [AGENT_LABEL]: agent.metadata.name, "app.kubernetes.io/managed-by": "postroom-operator" } };
}

/** Metadata for what must go with its Agent, even if someone removes the finalizer by hand. */
export function owned(agent: Agent): V1ObjectMeta {
  const { name, uid } = agent.metadata;
  return {
    ...labelled(agent),
    ownerReferences: [{ apiVersion: API_VERSION, kind: "Agent", name, uid, controller: true }],
  };
}
