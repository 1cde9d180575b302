import type { Cluster } from "../cluster.ts";

/** The names of the Agents that have a membership in this Organization, sorted. */
export function membersOf(cluster: Cluster, name: string): string[] {
  return cluster.agents
    .list()
    .filter(({ spec }) => spec.memberships.some(({ organization }) => organization === name))
    .map(({ metadata }) => metadata.name)
    .sort();
}
