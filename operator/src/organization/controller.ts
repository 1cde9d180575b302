import { FINALIZER } from "../api/group.ts";
import type { Cluster } from "../cluster.ts";
import { met, unmet } from "../conditions.ts";
import { WorkQueue } from "../kube/work-queue.ts";
import type { Metrics } from "../metrics.ts";
import { membersOf } from "./members.ts";

const WORKERS = 2;
/** The API server has checked everything that can be wrong with an Organization. */
const VALID = met("Accepted", "The spec is valid.");

/** Keeps a deleted Organization for as long as an Agent names it. */
export function organizationController(cluster: Cluster, metrics: Metrics): WorkQueue {
  const { organizations, agents } = cluster;
  const queue = new WorkQueue(metrics.observe("Organization", reconcile), WORKERS);

  async function reconcile(name: string): Promise<undefined> {
    const organization = organizations.get(name);
    if (!organization) {
      return;
    }
    if (!organization.metadata.deletionTimestamp) {
      await organizations.addFinalizer(organization);
      await organizations.report(organization, { Accepted: VALID, Ready: VALID });
      return;
    }
    const members = membersOf(cluster, name);
    if (members.length > 0) {
      const Ready = unmet("InUse", `Deletion waits for these Agents to go or to leave it: ${members.join(", ")}.`);
      await organizations.report(organization, { Accepted: VALID, Ready });
    } else if (organization.metadata.finalizers.includes(FINALIZER)) {
      await organizations.removeFinalizer(organization);
    }
  }

  organizations.onChange((name) => queue.add(name));
  agents.onChange(() => {
    for (const { metadata } of organizations.list().filter(({ metadata }) => metadata.deletionTimestamp)) {
      queue.add(metadata.name);
    }
  });
  return queue;
}
