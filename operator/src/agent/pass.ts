import type { Agent } from "../api/agent.ts";
import type { Organization } from "../api/organization.ts";
import type { Cluster } from "../cluster.ts";
import type { Config } from "../config.ts";
import type { CredentialWatches } from "./credential-watches.ts";

/** One pass over one Agent: what its steps read, and what they hand on to later steps. */
export interface Pass {
  readonly agent: Agent;
  readonly namespace: string;
  /** Those of the Agent's Organizations that exist, in the order of its memberships. */
  readonly organizations: Organization[];
  readonly cluster: Cluster;
  readonly config: Config;
  readonly credentialWatches: CredentialWatches;
  /** What a pod takes in only when it starts. A change to any of it rolls the pod. */
  readonly startInputs: string[];
  /** Set by a step that waits for something that no watch reports. */
  againInMs?: number;
}
